from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from characters.games.starflight.rules.game import STARFLIGHT
from characters.rules.files import character_file
from tests.characters.games.starflight.rules import oracle
from tests.characters.games.starflight.rules.drafts import (
    blank,
    errors,
    item,
    lisa,
    load,
    seeded,
    stats,
    trait,
)
from tests.characters.games.starflight.rules.legal_builds import legal_files
from tests.characters.games.starflight.rules.quick.making import QUICK, fill, finish, made
from tests.characters.games.starflight.rules.test_any_draft import any_file

TOO_HIGH = [90, 90, 80, 70, 60, 60]
FINE = [90, 70, 50, 30, 20, 10]
POINTS = ("attribute_pool", "general_pool", "skills", "ageing", "points")


def choices(draft):
    return draft.model_dump(include={"name", "profile", "build"}, exclude_defaults=True)


def assert_kept(before, after, may_grow=False):
    """Everything in `before` is in `after`. Points may have been added to, never taken back."""
    if isinstance(before, dict):
        for key, value in before.items():
            assert_kept(value, after[key], may_grow or (key in POINTS and "trait" not in before))
    elif isinstance(before, list):
        for old, new in zip(before, after[: len(before)], strict=True):
            assert_kept(old, new)
    elif may_grow:
        assert before * after >= before * before
    else:
        assert after == before


def thinned(value, random, chance):
    if isinstance(value, list):
        return [each for each in value if random.random() > chance]
    return {key: each for key, each in value.items() if random.random() > chance}


@seeded(200)
@given(legal_files, st.integers(0, 999))
def test_finishing_any_part_of_a_legal_build_keeps_every_choice(content, seed):
    random, build = Random(seed), content["build"]
    for field in ("traits", "assigned", "attribute_pool", "general_pool", "skills", "ageing", "equipment"):
        build[field] = thinned(build[field], random, random.choice([0, 0.3, 1]))
    draft = load(content)
    before = choices(draft)
    assert finish(draft, seed=seed) == []
    assert_kept(before, choices(draft))
    assert errors(draft) == set()


@seeded(150)
@given(legal_files, st.integers(0, 5), st.integers(0, 999))
def test_a_legal_build_left_off_at_any_point_is_finished_legally(content, reached, seed):
    build = content["build"]
    fields = ["traits", "assigned", "attribute_pool", "general_pool", "skills", "ageing", "equipment"]
    for field in fields[reached + 1 :]:
        del build[field]
    build[fields[reached]] = thinned(build[fields[reached]], Random(seed), 0.5)
    draft = load(content)
    finish(draft, seed=seed)
    assert errors(draft) == set()


@seeded(150)
@given(any_file)
def test_a_senseless_draft_keeps_its_choices_and_can_still_be_stored(content):
    draft = load(content)
    before = choices(draft)
    if any(request.free_reroll for request in finish(draft)):
        before["build"].get("rolls", {}).pop("disciplines", None)
    assert_kept(before, choices(draft))
    assert character_file.read(character_file.write(STARFLIGHT, draft)).draft.build == draft.build


@pytest.mark.parametrize("seed", range(10))
def test_filling_each_step_in_turn_is_legal_and_finishing_then_changes_nothing(seed):
    draft = blank(hero_points=seed * 7, life_stage=oracle.STAGES[seed % 6])
    for step in STARFLIGHT.steps:
        QUICK.fill(draft, step.key, Random(seed), lambda _: None)
        fill(draft, step.key)
    assert (errors(draft), draft.build.hero_points) == (set(), seed * 7)
    before = choices(draft)
    assert finish(draft) == []
    assert choices(draft) == before


def test_numbers_that_the_player_set_stay_as_they_are_while_there_is_room_elsewhere():
    chosen = {
        "skills": {"intensive-care": 3},
        "general_pool": {"medicine": 1},
        "attribute_pool": {"acumen": 2},
    }
    draft = blank(species="human", role="doctor", hero_points=50, **chosen)
    finish(draft)
    assert errors(draft) == set()
    for field, points in chosen.items():
        assert getattr(draft.build, field).items() > points.items()


def test_points_already_spent_on_a_skill_render_the_roll_and_the_pool_that_pay_for_them():
    draft = blank(species="human", role="doctor", hero_points=10, skills={"stealth": 100})
    finish(draft, FINE)
    assert (errors(draft), draft.build.assigned["navigation"]) == (set(), 90)


def test_a_kit_beyond_the_starting_money_renders_wealth():
    draft = blank(equipment=[item(price="47.50")])
    finish(draft)
    assert errors(draft) == set()


def test_a_deficit_is_paid_from_what_the_role_needs_least():
    draft = blank(species="human", role="doctor", traits=[trait("luck", 30), trait("honest", -5)])
    finish(draft, FINE)
    assert (errors(draft), stats(draft, "general_pool", "score.medicine")) == (set(), (-25, 90))


@pytest.mark.parametrize("placed", [8, -8])
def test_points_placed_from_an_empty_general_pool_render_the_trait_that_matches_them(placed):
    traits = [trait("luck", 10), trait("honest", -10)]
    draft = blank(species="human", role="doctor", traits=traits, general_pool={"medicine": placed})
    finish(draft, FINE)
    assert (errors(draft), stats(draft, "general_pool")) == (set(), (placed,))


def test_a_deficit_that_no_unspent_points_can_pay_renders_a_complication():
    draft = lisa(hero_points=0)  # her Talents cost 5 more than her Complications pay
    draft.build.general_pool.clear()
    draft.build.skills["long-term-care"] -= 25
    finish(draft)
    assert (errors(draft), stats(draft, "general_pool")) == (set(), (0,))


def test_the_highest_rolls_go_where_the_role_wants_them_within_the_species_limits():
    draft = blank(species="thrynn", role="doctor", rolls={"disciplines": FINE}, assigned={"command": 70})
    assert fill(draft, "disciplines") == []
    wanted = {"command": 70, "medicine": 50, "science": 90, "communications": 30}
    assert draft.build.assigned.items() > wanted.items()


def test_rolls_that_fit_nowhere_are_rerolled_free_unless_one_is_placed():
    draft = blank(species="veloxi")
    asked = fill(draft, "disciplines", TOO_HIGH, TOO_HIGH[::-1], FINE)
    assert [request.free_reroll for request in asked] == [False, True, True]
    assert sorted(draft.build.assigned.values()) == sorted(FINE)

    draft = blank(species="veloxi", rolls={"disciplines": TOO_HIGH}, assigned={"command": 90})
    assert fill(draft, "disciplines") == []
    assert set(draft.build.assigned) == {"command", "science", "navigation", "engineering"}


def test_when_the_caller_declines_to_roll_no_dice_are_invented():
    draft, asked = blank(species="human"), []
    QUICK.finish(draft, Random(0), asked.append)
    assert [request.purpose for request in asked] == ["disciplines", "physical", "mental"]
    assert (draft.build.rolls, draft.build.assigned, errors(draft)) == ({}, {}, {"rolls-missing"})


def test_a_table_that_requires_averages_gets_no_discipline_rolls():
    draft = blank({"required_method": "average", "style": "starflight"})
    assert finish(draft) == []
    assert errors(draft) == set()


def test_a_name_that_the_player_chose_is_given_no_gender():
    draft = blank(species="human")
    draft.name = "Sam"
    fill(draft, "description")
    assert (draft.name, draft.profile.gender) == ("Sam", "")


def test_lisa_finished_has_the_same_points():
    draft = lisa(role="doctor")
    finish(draft)
    added = {"equipment"}
    assert draft.build.model_dump(exclude=added) == lisa(role="doctor").build.model_dump(exclude=added)
    assert errors(draft) == set()


@pytest.mark.parametrize(
    ("field", "emptied"),
    [
        ("pool.general", "general_pool"),
        ("pool.mental", "attribute_pool"),
        ("group.medicine", "skills"),
        ("ageing.middle-aged.disciplines", "ageing"),
        ("ageing.middle-aged.power", "ageing"),
    ],
)
def test_one_pool_can_be_filled_alone(field, emptied):
    draft = made(species="human", role="doctor", life_stage="middle-aged")
    setattr(draft.build, emptied, {})

    def open_pools():
        found = STARFLIGHT.evaluate(draft).errors
        return {each.field for each in found if each.code.endswith(("unspent", "unplaced"))}

    before = open_pools()
    QUICK.fill_pool(draft, field, Random(0))
    assert before - open_pools() == {field}


def test_an_unknown_step_or_pool_is_refused():
    with pytest.raises(ValueError, match="no step “skils”"):
        fill(blank(), "skils")
    with pytest.raises(ValueError, match="no pool"):
        QUICK.fill_pool(blank(), "group.cooking", Random(0))
