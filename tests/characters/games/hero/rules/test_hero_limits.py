from random import Random

import pytest

from characters.games.hero.rules.game import HERO
from characters.rules.files.character_file import UnreadableFileError, read, write
from characters.rules.limits import Limits
from characters.rules.quick import Recipe
from tests.characters.games.hero.rules.heroes import LEGAL, ability, hero

STRICT = {"own_templates": False}
FIVE = LEGAL["sets"]


def codes(findings):
    return {finding.code for finding in findings}


def follower(points):
    return [ability("follower", {"Further 5 points": points - 1})]


def filled(field, points, end=0):
    return {f"{field}_characteristics": {"str": points, "end": end}}


def unluck(further):
    return {"complications": [{"complication": "unluck", "options": {"Further d6": further}}]}


LIMITS = [
    ("no-name", {}, {"name": ""}),
    ("race-overspent", filled("racial", 19, end=5), filled("racial", 19, end=6)),
    ("archetype-overspent", filled("archetype", 25), filled("archetype", 25, end=1)),
    ("disposition-overspent", filled("disposition", 15), filled("disposition", 15, end=1)),
    ("background-overspent", filled("background", 10), {"background": "courtier", **filled("background", 1)}),
    ("abilities-overspent", {"abilities": follower(30)}, {"abilities": follower(31)}),
    ("abilities-overspent", *({"hero_points": n, "abilities": follower(45)} for n in (15, 14))),
    ("set-count", {}, {"sets": FIVE[:4]}),
    ("set-count sets-overspent", {}, {"sets": [*FIVE, "wise"]}),
    ("set-repeated", {}, {"sets": [*FIVE[:4], "nimble"]}),
    ("too-fast", *({"racial_characteristics": {"spd": n}} for n in (1, 2))),
    ("too-low", filled("racial", -10), filled("racial", -11)),
    ("too-low", *({"racial_characteristics": {"body": n}} for n in (-7, -8))),
    ("too-few-complications", unluck(9), unluck(8)),
    ("bad-options", unluck(9), unluck(10)),
    ("bad-options", *({"abilities": [ability("language", {"Basic": n, "Fluent": 1})]} for n in (0, 1))),
    ("overspent", *({"equipment": [{"name": "Mule", "price": n}]} for n in (250, 251))),
    ("wrong-template", {"archetype": "scout"}, {"archetype": "bold"}),
    ("own-template", *({"rules": STRICT, "kind": kind, **filled("racial", 1)} for kind in ("npc", "pc"))),
    (
        "familiarity-raised",
        *({"abilities": [ability("riding", {"Familiarity only": 1, "+1 to the roll": n})]} for n in (0, 1)),
    ),
]


@pytest.mark.parametrize(("broken", "within", "beyond"), LIMITS)
def test_each_limit_on_both_sides(broken, within, beyond):
    assert HERO.evaluate(hero(**LEGAL | within)).errors == []
    assert codes(HERO.evaluate(hero(**LEGAL | beyond)).errors) == set(broken.split())


@pytest.mark.parametrize(
    ("code", "quiet", "advised"),
    [
        ("slow", {}, {"sets": ["wise", *FIVE[1:]]}),
        ("race-unspent", filled("racial", 20), filled("racial", 19, end=4)),
        ("ability-repeated", *({"abilities": [ability("riding")] * n} for n in (1, 2))),
        ("no-subject", *({"abilities": [ability("language", subject=text)]} for text in ("Cant", ""))),
    ],
)
def test_advice_leaves_a_hero_legal(code, quiet, advised):
    sheet = HERO.evaluate(hero(**LEGAL | advised))
    assert sheet.legal
    assert code in codes(sheet.advice) - codes(HERO.evaluate(hero(**LEGAL | quiet)).advice)


def test_extra_points_stop_at_the_grant():
    legal = [HERO.evaluate(hero(**LEGAL, hero_points=n), Limits(hero_points=15)).legal for n in (15, 16)]
    assert legal == [True, False]


def test_the_sample_has_nothing_to_fix():
    assert HERO.evaluate(read(HERO.sample()).draft).findings == []


@pytest.mark.parametrize(
    ("build", "message"),
    [
        ({"sets": ["nimbel"]}, "build.sets: .*Did you mean “nimble”"),
        ({"background": "pirate"}, "build.background: there is no template “pirate”"),
        ({"abilities": [ability("language", {"fluent": 1})]}, "no Language option “fluent”"),
    ],
)
def test_an_unknown_key_is_refused(build, message):
    with pytest.raises(UnreadableFileError, match=message):
        hero(**build)


def test_house_entries_keep_to_their_budgets():
    def obstacle(**template):
        entry = {"key": "giant", "name": "Giant", "kind": "race", **template}
        return HERO.rulebook({"house": {"templates": [entry]}}).obstacle()

    def with_set(stun):
        return hero({"house": {"sets": [{"key": "a", "name": "A", "characteristics": {"stun": stun}}]}})

    assert obstacle(characteristics={"stun": 40}) == ""
    assert obstacle(characteristics={"stun": 41}) == "Giant would cost 20.5 points, and its budget is 20."
    assert "“Loud”, which it lacks" in obstacle(abilities=[{"ability": "language", "option": "Loud"}])
    assert with_set(20).rulebook.obstacle() == ""
    with pytest.raises(UnreadableFileError, match=r"these cost 10\.5 points"):
        with_set(21)


def test_a_house_entry_travels_in_the_file_and_is_dropped_by_rules_that_lack_it():
    house = {"abilities": [{"key": "juggling", "name": "Juggling", "points": 4}]}
    draft = read(
        write(HERO, hero({"house": house}, abilities=[ability("juggling"), ability("riding")]))
    ).draft
    assert HERO.evaluate(draft).stats()["spent"] == "7"
    HERO.adopt(draft, HERO.rulebook({}))
    assert HERO.evaluate(draft).stats()["spent"] == "3"


def test_generated_heroes_spend_everything_and_differ():
    drafts = [
        HERO.quick.generate(HERO.rulebook({}), Recipe(hero_points=n), Random(n)).draft for n in range(20)
    ]
    for extra, draft in enumerate(drafts):
        figures = HERO.evaluate(draft).stats()
        assert (figures["spent"], figures["spd"]) == (str(150 + extra), 3)
    assert len({tuple(sorted(draft.build.sets)) for draft in drafts}) > 10


def test_finishing_keeps_what_the_player_chose():
    draft = hero(
        sets=["magical", "magical"], racial_characteristics={"spd": 2}, abilities=[ability("riding")]
    )
    HERO.quick.finish(draft, Random(1), roll=None)
    build = draft.build
    assert (draft.name, build.race, build.racial_characteristics) == ("Ilse", None, {"spd": 2})
    assert (build.sets[:2], build.abilities[0].ability) == (["magical", "magical"], "riding")
    assert HERO.evaluate(draft).legal
