"""Finishing after a change of species, style or life stage: what it moves, and what it asks to repair."""

import json
from decimal import Decimal
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from characters.games.starflight.rules.game import STARFLIGHT
from characters.games.starflight.rules.stash import choose_life_stage, choose_species, rearranging
from characters.rules.files import character_file
from characters.rules.filled import FILLED, MOST_REMEMBERED
from characters.rules.limits import Limits
from tests.characters.games.starflight.rules import oracle
from tests.characters.games.starflight.rules.drafts import blank, errors, item, lisa, load, seeded, trait
from tests.characters.games.starflight.rules.legal_builds import legal_files
from tests.characters.games.starflight.rules.quick.making import QUICK, TRADES, finish, made
from tests.characters.games.starflight.rules.test_any_draft import any_file

SPECIES = ["human", "veloxi", "thrynn", "elowan", "android"]
ROLLS = [80, 70, 50, 30, 20, 10]


def change_of_mind(draft, random):
    """One that the pages offer. They offer a synthetic no life stage."""
    kind = random.choice(["species", "style", "stage"])
    if kind == "species":
        choose_species(draft, random.choice(SPECIES))
    elif kind == "style":
        with rearranging(draft):
            draft.rulebook = draft.rulebook.with_options(style=random.choice(["rpg", "starflight"]))
    elif not (draft.species and draft.species.synthetic):
        choose_life_stage(draft, random.choice(oracle.STAGES))
    draft.stash = json.loads(json.dumps(draft.stash))  # as the database would return it


def finish_accepting_repairs(draft, seed=0):
    finish(draft, seed=seed)
    for _ in range(3):  # fresh dice may call for another
        if QUICK.repair(draft):
            finish(draft, seed=seed)


def doctor(**build):
    draft = blank(species="human", role="doctor", hero_points=30, **build)
    finish(draft, ROLLS)
    return draft


@pytest.mark.parametrize("seed", range(40))
def test_finishing_is_legal_after_any_run_of_changes(seed):
    random = Random(seed)
    draft = blank(role=random.choice(list(TRADES)), hero_points=random.choice([0, 30, 50, 250, 1000]))
    for _ in range(8):
        finish(draft, seed=random.randrange(10**6))
        assert errors(draft) == set()
        assert len(draft.stash[FILLED]) <= MOST_REMEMBERED
        for _ in range(random.randint(1, 3)):
            change_of_mind(draft, random)


@seeded(60)
@given(legal_files, st.integers(0, 999))
def test_a_build_made_by_hand_is_legal_after_any_changes_and_the_repairs_offered(content, seed):
    draft, random = load(content), Random(seed)
    for _ in range(3):
        change_of_mind(draft, random)
        finish_accepting_repairs(draft, seed)
        assert errors(draft) == set()


@seeded(15)
@given(any_file)
def test_a_senseless_draft_is_repaired_only_as_shown_and_can_still_be_stored(content):
    draft = load(content)
    finish(draft)
    before, twin = draft.build.model_copy(deep=True), draft.model_copy(deep=False)
    lines = QUICK.repair(draft)
    assert bool(lines) == (draft.build != before)
    assert (QUICK.repair(twin), twin.build) == (lines, draft.build)
    assert character_file.read(character_file.write(STARFLIGHT, draft)).draft.build == draft.build


def test_a_finished_doctor_who_turns_veloxi_has_the_rolls_moved_and_no_trait_added():
    draft = doctor()
    traits, kit = list(draft.build.traits), list(draft.build.equipment)
    assert draft.build.assigned["medicine"] == 80
    choose_species(draft, "veloxi")
    finish(draft)
    assert (errors(draft), draft.build.assigned["medicine"]) == (set(), 50)
    assert (draft.build.traits, draft.build.equipment) == (traits, kit)


def test_a_skill_raised_by_hand_is_paid_for_by_the_filled_skills_of_its_group_alone():
    draft = doctor()
    before = dict(draft.build.skills)
    with QUICK.by_the_player(draft):
        draft.build.skills["psychology"] = raised = before.get("psychology", 0) + 9
    finish(draft)
    group_of, after = draft.rulebook.group_of_skill, draft.build.skills
    assert (errors(draft), after["psychology"]) == (set(), raised)
    assert {group_of[key] for key in before | after if before.get(key) != after.get(key)} == {"medicine"}


def test_a_value_set_by_hand_is_the_players_even_if_it_was_once_filled_in():
    draft = doctor()
    for swap in ({"medicine": 70, "science": 80}, {"medicine": 80, "science": 70}):
        with QUICK.by_the_player(draft):
            draft.build.assigned |= swap
    choose_species(draft, "veloxi")
    traits = list(draft.build.traits)
    finish(draft)
    assert (errors(draft), draft.build.traits) == ({"start-too-high"}, traits)
    assert QUICK.repair(draft) == ["Roll on Medicine: 80 → 50"]
    assert (errors(draft), draft.build.assigned["science"]) == (set(), 70)


def test_rolls_placed_by_hand_that_fit_nowhere_are_offered_the_free_reroll():
    draft = blank(species="veloxi", rolls={"disciplines": [90] * 6}, assigned={"command": 90})
    finish(draft)
    assert QUICK.repair(draft) == [
        "Discipline rolls: rolled again for free, because no placement of these is legal",
        "Roll on Command: 90 → none",
    ]
    assert [request.free_reroll for request in finish(draft, ROLLS)] == [True]
    assert errors(draft) == set()


@pytest.mark.parametrize(
    ("choices", "repair"),
    [
        ({"skills": {"inspire": 104}}, ["Inspire: 104 → 100"]),
        ({"attribute_pool": {"power": 70}}, ["Attribute pool on Power: 70 → 60"]),
        ({"species": "android", "life_stage": "child"}, ["Life stage: Child → Adult"]),
        ({"traits": [trait("luck", 30), trait("nerves", 25)]}, ["Nerves: +25 → +20"]),
        ({"equipment": [item(price="400", name="Yacht")]}, ["Yacht: 1 at 400.00 MU → none"]),
    ],
)
def test_the_repair_is_the_smallest(choices, repair):
    draft = blank(**{"species": "human", "role": "captain", "hero_points": 100} | choices)
    finish(draft, *([] if "species" in choices else [ROLLS]))
    assert QUICK.repair(draft) == repair
    assert errors(draft) == set()


def test_a_claim_above_the_grant_is_lowered_unless_the_gm_allowed_it():
    message = "The build claims 30 hero points, and the GM has granted 10."
    assert QUICK.repair(lisa(), Limits(10, exceptions={message: "A veteran"})) == []
    draft = lisa()
    assert QUICK.repair(draft, Limits(10)) == [
        "Hero points: 30 → 10",
        "General pool on Medicine: 25 → 5",
        "Intensive Care: 20 → 12",
        "Long-Term Care: 25 → 13",
    ]
    assert STARFLIGHT.evaluate(draft, Limits(10)).legal


def test_a_synthetic_sets_the_life_stage_aside_until_a_change_back():
    draft = made(species="human", life_stage="venerable")
    choose_species(draft, "android")
    assert draft.build.life_stage == "adult"
    choose_species(draft, "human")
    assert (draft.build.life_stage, errors(draft)) == ("venerable", set())


@pytest.mark.parametrize("seed", range(5))
def test_a_filled_age_and_size_follow_the_life_stage_and_the_species_and_come_back(seed):
    draft = made(seed, species="human")
    adult, profile = draft.profile.model_copy(), draft.profile
    choose_life_stage(draft, "child")
    assert 6 <= profile.age <= 12
    assert profile.height_m < Decimal("1.45")
    assert profile.weight_kg < 45
    choose_life_stage(draft, "adult")
    choose_species(draft, "veloxi")
    assert profile.age is None  # nothing is known of their ages
    assert Decimal("0.9") < profile.height_m < Decimal("1.1")
    choose_species(draft, "human")
    assert profile == adult


def test_what_the_player_typed_or_emptied_stays():
    draft = made(species="human")
    with QUICK.by_the_player(draft):
        draft.profile.age, draft.profile.weight_kg = 41, None
    choose_life_stage(draft, "child")
    assert (draft.profile.age, draft.profile.weight_kg) == (41, None)
    assert draft.profile.height_m < Decimal("1.45")
