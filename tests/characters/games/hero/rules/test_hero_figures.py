import json

import pytest

from characters.games.hero.rules import characteristics
from characters.games.hero.rules.catalogue import Catalogue
from characters.games.hero.rules.game import HERO
from characters.games.hero.rules.previews import preview
from characters.rules.files import character_file
from tests import TESTS
from tests.characters.games.hero.rules.heroes import ability, hero, stats

CASE = TESTS / "cases" / "hero" / "very-nimble-draft.json"
RAISED = "+1 to the roll"


def test_the_case_file_gives_its_figures():
    expected = json.loads(CASE.with_suffix(".expected.json").read_text())["stats"]
    sheet = HERO.evaluate(character_file.read(CASE.read_bytes()).draft)
    assert {key: sheet.stats()[key] for key in expected} == expected
    assert sheet.sets == ["Quick", "Very Nimble", "Hardy", "Swift"]
    assert [sheet.stats()[key] for key in ("cost.dex", "cost.body", "cost.int")] == ["12", "-2", "3"]


def test_each_of_the_fourteen_sets_costs_ten():
    assert [stats(sets=[each.key])["spent"] for each in Catalogue.built_in().sets] == ["10"] * 14


def test_each_house_template_spends_its_whole_budget():
    budgets = {"race": "20", "archetype": "25", "disposition": "15", "background": "10"}
    templates = Catalogue.built_in().templates
    assert [each.kind for each in templates] == [kind for kind in budgets for _ in range(3)]
    for each in templates:
        assert stats(**{each.kind: each.key})["spent"] == budgets[each.kind]


def test_fractions_are_exact():
    sheet = HERO.evaluate(hero(racial_characteristics={"end": 3, "stun": 1, "swimming": 3}))
    assert sheet.stats()["spent.race"] == "2.6"
    assert sheet.figures["cost.end"].shown_terms() == [("Race and culture, filled in", "+0.6")]


def test_rolls_follow_the_table():
    bands = {9: (0, 2), 10: (3, 7), 11: (8, 12), 12: (13, 17), 13: (18, 22), 14: (23, 27), 15: (28, 32)}
    for roll, values in bands.items():
        assert [stats(racial_characteristics={"ego": v - 10})["roll.ego"] for v in values] == [roll, roll]


def test_strength_and_speed_follow_the_tables():
    lifts = [characteristics.lift_and_throw(each) for each in (0, 12, 13, 39, 40)]
    assert lifts == [(0, 0), (100, 16), (150, 20), (3200, 56), (6400, 64)]
    assert [characteristics.damage_dice(each) for each in (10, 12, 13, 15)] == ["2d6", "2d6", "2½d6", "3d6"]
    table = [
        *("7", "6 12", "4 8 12", "3 6 9 12", "3 5 8 10 12", "2 4 6 8 10 12", "2 4 6 7 9 11 12"),
        *("2 3 5 6 8 9 11 12", "2 3 4 6 7 8 10 11 12", "2 3 4 5 6 8 9 10 11 12"),
    ]
    expected = [list(map(int, row.split())) for row in table] + [[*range(2, 13)], [*range(1, 13)]]
    assert [characteristics.phases(speed) for speed in range(1, 13)] == expected


@pytest.mark.parametrize(
    ("key", "options", "cost", "roll"),
    [
        ("stealth", {}, 3, 12),
        ("stealth", {RAISED: 2}, 7, 14),
        ("stealth", {"Familiarity only": 1}, 1, 8),
        ("knowledge", {RAISED: 1}, 3, 12),
        ("professional", {"Based on DEX": 1}, 3, 12),
        ("survival", {"Further category": 1, "Further subcategory": 1, RAISED: 1}, 7, 12),
        ("language", {"Idiomatic": 1, "Literacy": 1}, 5, None),
        ("combat-skill-level", {"Large group": 1, "Further level": 2}, 15, None),
        ("deadly-blow", {"Limited": 1, "Further level": 1}, 32, None),
        ("positive-reputation", {"A large group": 1, "On 14-": 1, "Further level": 1}, 6, None),
        ("positive-reputation", {"A small group": 1, "On 8-": 1}, 1, None),
    ],
)
def test_an_ability_costs_and_rolls(key, options, cost, roll):
    [held] = HERO.evaluate(hero(sets=["dexterous"], abilities=[ability(key, options)])).abilities
    assert (held.cost, held.roll and held.roll.value) == (cost, roll)


def test_improving_a_templates_skill_pays_only_the_difference():
    sheet = HERO.evaluate(hero(archetype="scout", abilities=[ability("stealth", {RAISED: 2})]))
    [stealth] = [each for each in sheet.abilities if each.best.title == "Stealth"]
    assert (str(stealth.roll), sheet.stats()["spent.abilities"]) == ("13-", "4")  # on DEX 12
    known = ability("riding", {"Familiarity only": 1}, budget="race")
    assert stats(abilities=[known, ability("riding")])["spent.abilities"] == "2"


@pytest.mark.parametrize(
    ("key", "options", "worth"),
    [
        ("psychological", {"Common": 1, "Total": 1}, 20),
        ("hunted", {"More Powerful": 1, "Frequently": 1, "Easy to find": 1, "Only watching": 1}, 15),
        ("hunted", {"Only watching": 1}, 0),
        ("dependent-npc", {"Frequently": 1, "Incompetent": 1, "Group, per step": 2}, 30),
        ("enraged", {"Goes on 11-": 1, "Recovers on 8-": 1, "Berserk": 1}, 30),
        ("dependence", {"Uncommon": 1, "2d6": 1, "Longer, per step": 1}, 20),
        ("vulnerability", {"Common": 1}, 10),
        ("vulnerability", {"Common": 1, "Twice the effect": 1}, 20),
    ],
)
def test_a_complication_adds_its_parts_and_buys_nothing(key, options, worth):
    figures = stats(complications=[{"complication": key, "options": options}])
    assert (figures["complications"], figures["spent"]) == (worth, "0")


def test_only_the_best_equipped_armor_counts():
    worn = {2: True, 4: True, 8: False}
    armor = [{"name": "Armor", "price": 0, "defense": n, "equipped": on} for n, on in worn.items()]
    assert stats(equipment=armor)["total.pd"] == 2 + 4


def test_a_card_previews_its_set():
    draft = hero(sets=["nimble", "nimble"], archetype_characteristics={"spd": 2})
    sheet, sets = HERO.evaluate(draft), Catalogue.built_in().by_key("sets")
    assert preview(draft, sheet, sets["dexterous"]) == ([("DEX", 16, 21, "13-")], [])
    given = [("DEX", 10, 16, "12-"), ("DCV", 3, 5, ""), ("BODY", 10, 8, "")]
    assert preview(draft, sheet, sets["nimble"]).shifts == given
    assert preview(draft, sheet, sets["quick"]).violations == ["SPD is 5, and nobody starts above 4."]
