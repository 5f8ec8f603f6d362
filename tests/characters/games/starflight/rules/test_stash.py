import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from characters.games.starflight.rules.build import Build, Specialization
from characters.games.starflight.rules.game import STARFLIGHT
from characters.games.starflight.rules.stash import choose_species, disturbed_by_species, rearranging
from tests.characters.games.starflight.rules import oracle
from tests.characters.games.starflight.rules.drafts import (
    STARFLIGHT_STYLE,
    blank,
    codes,
    errors,
    house,
    house_species,
    lisa,
    load,
    merged,
    seeded,
    specialization,
    trait,
)
from tests.characters.games.starflight.rules.legal_builds import legal_files

HOUSE = house(
    species=[
        house_species(compulsory_traits=[trait("glutton", -10)]),
        house_species("robot", synthetic=True, durability=6, learning_rate=9),
    ]
)
CHANGES = [
    *(("species", key) for key in [*oracle.SPECIES, "spemin", "robot"]),
    *(("style", style) for style in ("rpg", "starflight")),
    *(("d10x10", view) for view in ("0-90", "10-100")),
    *(("discipline_method", method) for method in ("rolled", "average")),
]


def change(draft, name, value):
    if name == "species":
        choose_species(draft, value)
    else:
        with rearranging(draft):
            if name == "discipline_method":
                draft.build.discipline_method = value
            else:
                draft.rulebook = draft.rulebook.with_options(**{name: value})
    draft.stash = json.loads(json.dumps(draft.stash))  # as the database would return it


def contents(draft):
    """The build, without the order of specializations of different skills, which nothing shows."""
    build = draft.build.model_dump()
    build["specializations"].sort(key=lambda row: row["skill"])
    return build


def test_a_finished_human_becomes_an_elowan_then_an_android_and_returns_as_she_was():
    draft = lisa()
    change(draft, "species", "elowan")
    assert draft.build.rolls == {"disciplines": [90, 80, 70, 60, 60, 20]}
    assert set(draft.build.assigned) == set(oracle.DISCIPLINES)
    STARFLIGHT.take_rolls(draft, "physical", [2, 11, 20])
    change(draft, "species", "android")
    assert (draft.build.rolls, draft.build.assigned) == ({}, {})
    change(draft, "species", "human")
    assert draft.build == lisa().build
    change(draft, "species", "elowan")
    assert draft.build.rolls["physical"] == [2, 11, 20]


def test_a_species_with_the_same_dice_keeps_that_work_in_place():
    draft = lisa()
    change(draft, "species", "thrynn")
    assert set(draft.build.rolls) == {"disciplines", "physical"}
    assert (draft.build.skills["dodge"], draft.build.skills["biology"]) == (30, 40)


@pytest.mark.parametrize(
    ("species", "disturbed"),
    [
        ("human", []),
        ("thrynn", ["mental Attributes"]),
        ("android", ["Disciplines", "physical Attributes", "mental Attributes"]),
    ],
)
def test_a_preview_names_the_work_that_would_be_set_aside_and_changes_nothing(species, disturbed):
    draft = lisa()
    assert disturbed_by_species(draft, species) == disturbed
    assert (draft.build, draft.stash) == (lisa().build, {})


@pytest.mark.parametrize(
    ("name", "away", "back", "rolls_kept"),
    [
        ("style", "starflight", "rpg", {"disciplines"}),
        ("d10x10", "10-100", "0-90", {"physical", "mental"}),
        ("discipline_method", "average", "rolled", {"physical", "mental"}),
    ],
)
def test_an_option_sets_aside_only_the_rolls_it_cannot_use_until_it_changes_back(
    name, away, back, rolls_kept
):
    draft = lisa()
    change(draft, name, away)
    assert set(draft.build.rolls) == rolls_kept
    assert not codes(draft) & {"unused-choices", "skills-overspent", "roll-impossible"}
    change(draft, name, back)
    assert draft.build == lisa().build


def test_age_spent_on_charm_and_acumen_does_not_follow_their_skills_into_command():
    draft = lisa("lisa-venerable")
    change(draft, "style", "starflight")
    assert errors(draft) == set()
    change(draft, "style", "rpg")
    assert draft.build == lisa("lisa-venerable").build


def test_an_untouched_section_does_not_displace_work_done_since():
    draft = blank(species="human")
    change(draft, "style", "starflight")
    STARFLIGHT.take_rolls(draft, "disciplines", [10, 20, 30, 40, 50, 60])
    draft.build.assigned["science"] = draft.build.skills["biology"] = 60
    change(draft, "style", "rpg")
    assert (draft.build.assigned, draft.build.skills) == ({"science": 60}, {"biology": 60})


def test_a_returning_specialization_does_not_share_an_id_with_a_newer_one():
    draft = lisa(specializations=[specialization("dodge", 0)])
    change(draft, "species", "elowan")
    draft.build.specializations.append(Specialization(id="1", skill="biology", name="Newer"))
    change(draft, "species", "human")
    assert len({row.id for row in draft.build.specializations}) == 2


def test_a_compulsory_trait_comes_and_goes_with_its_species():
    draft = lisa(rules=HOUSE)
    change(draft, "species", "spemin")
    added = draft.build.traits[-1]
    assert (added.id, added.trait, added.points) == ("9", "glutton", -10)
    change(draft, "species", "human")
    assert draft.build == lisa().build


def test_a_compulsory_trait_that_the_player_chose_or_edited_stays():
    chosen = blank(HOUSE, species="human", traits=[trait("glutton", -10)])
    edited = blank(HOUSE | STARFLIGHT_STYLE, species="human")
    for draft in (chosen, edited):
        change(draft, "species", "spemin")
    edited.build.traits[0].note = "Cake"
    for draft in (chosen, edited):
        change(draft, "species", "human")
        assert [choice.trait for choice in draft.build.traits] == ["glutton"]


@seeded(100)
@given(legal_files, st.lists(st.sampled_from(CHANGES), min_size=1, max_size=8), st.permutations(range(4)))
def test_any_changes_that_return_to_the_start_lose_nothing(content, changes, order):
    rules, build = content["rules"], content["build"]
    rows = [specialization(skill, 0) for skill in ("biology", "leadership")]
    draft = load(merged(content, {"rules": HOUSE, "build": {"specializations": rows}}))
    before = contents(draft)
    home = [*rules.items(), *((name, build[name]) for name in ("species", "discipline_method"))]
    for name, value in [*changes, *(home[index] for index in order)]:
        change(draft, name, value)
        assert Build.model_validate(draft.build.model_dump()) == draft.build
        possible = {request.purpose: request.dice.totals for request in STARFLIGHT.dice(draft)}
        assert all(roll in possible[key] for key, rolls in draft.build.rolls.items() for roll in rolls)
    assert contents(draft) == before


def test_skills_changed_under_another_style_stay_on_changing_back():
    draft = lisa()
    change(draft, "style", "starflight")
    draft.build.skills |= {"biology": 10, "anthropology": 70}
    del draft.build.skills["inspire"]
    change(draft, "style", "rpg")
    expected = lisa().build.skills | {"biology": 10, "anthropology": 70}
    del expected["inspire"]
    assert draft.build.skills == expected


def test_newer_skills_that_do_not_fit_give_way_to_the_older_and_wait_in_the_stash():
    draft = lisa()
    change(draft, "style", "starflight")
    draft.build.skills |= {"biology": 500, "inspire": 5}
    change(draft, "style", "rpg")
    assert (draft.build.skills["biology"], draft.build.skills["inspire"]) == (40, 5)
    change(draft, "style", "starflight")
    assert draft.build.skills["biology"] == 500
