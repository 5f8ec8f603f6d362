from itertools import combinations_with_replacement, permutations

import pytest

from characters.games.starflight.rules.allotments import has_no_legal_placement
from characters.games.starflight.rules.game import STARFLIGHT
from tests.characters.games.starflight.rules import oracle
from tests.characters.games.starflight.rules.drafts import (
    STARFLIGHT_STYLE,
    blank,
    errors,
    house,
    house_species,
    lisa,
    stats,
)

ROBOT = house(species=[house_species("robot", synthetic=True)])
SCORES = [f"score.{group}" for group in oracle.DISCIPLINES]


def dice(draft):
    return {request.purpose: (str(request.dice), request.times) for request in STARFLIGHT.dice(draft)}


@pytest.mark.parametrize(
    "averages",
    [(50, 30, 30, 30, 30), (30, 50, 50, 0, 0), (30, 30, 30, 50, 0), (10, 30, 10, 50, 50), (10, 0, 10, 0, 10)],
)
def test_no_legal_placement_agrees_with_trying_every_order(averages):
    aptitudes = {key: {"average": value} for key, value in zip(oracle.DISCIPLINES[1:], averages, strict=True)}
    species = blank(house(species=[house_species(disciplines=aptitudes)]), species="spemin").species
    limits = [100, *({0: 50, 10: 80}.get(average, 100) for average in averages)]
    # These four stand on each side of both limits.
    for rolls in combinations_with_replacement([90, 80, 60, 50], 6):
        fits = any(all(map(int.__le__, order, limits)) for order in set(permutations(rolls)))
        assert has_no_legal_placement(species, rolls) is not fits, rolls


@pytest.mark.parametrize(("lowest", "free"), [(50, False), (60, True)])
def test_rolls_that_fit_nowhere_earn_a_free_reroll_of_those_rolls_alone(lowest, free):
    draft = blank(species="thrynn", rolls={"disciplines": [90, 90, 80, 70, 60, lowest]})
    assert [request.free_reroll for request in STARFLIGHT.dice(draft)] == [free, False, False]


def test_a_start_that_is_too_high_is_not_clamped():
    assert stats(blank(species="thrynn", assigned={"medicine": 90}), "score.medicine") == (90,)


def test_command_takes_any_roll():
    rolls = {"disciplines": [100, 80, 70, 60, 60, 20]}
    draft = lisa(rules={"d10x10": "10-100"}, rolls=rolls, assigned={"command": 100}, skills={"inspire": 50})
    assert errors(draft) == set()


@pytest.mark.parametrize(("view", "faces"), [("0-90", range(0, 91, 10)), ("10-100", range(10, 101, 10))])
def test_each_reading_of_d10x10_has_its_own_faces(view, faces):
    request = STARFLIGHT.dice(blank({"d10x10": view}, species="human"))[0]
    assert (list(request.dice.totals), request.times) == (list(faces), 6)


def test_averages_need_no_dice_and_leave_the_species_maximum():
    draft = blank(STARFLIGHT_STYLE, species="elowan", discipline_method="average")
    assert stats(draft, *SCORES) == (0, 10, 30, 10, 50, 50)
    assert stats(draft, "training_max.command", "training_max.science") == (150, 150)
    assert dice(draft) == {}


def test_later_points_never_move_a_training_maximum():
    assert stats(lisa(general_pool={"medicine": 90}), "training_max.medicine") == (235,)


def test_an_android_rolls_ten_dice_for_every_attribute():
    assert dice(blank(species="android")) == {"physical": ("10d10", 3), "mental": ("10d10", 3)}


def test_another_synthetic_has_fixed_disciplines_and_the_usual_mental_dice():
    draft = blank(ROBOT, species="robot")
    assert dice(draft) == {"physical": ("4d10", 3), "mental": ("3d10", 3)}
    assert stats(draft, *SCORES, "training_max.science") == (0, 20, 20, 20, 20, 20, 120)


def test_another_synthetic_doubles_only_its_physical_rolls_and_has_both_pools():
    pools = {"power": 40, "charm": 30}
    draft = blank(ROBOT, species="robot", assigned={"power": 21, "charm": 12}, attribute_pool=pools)
    assert stats(draft, "score.power", "score.charm") == (82, 42)
    assert not errors(draft) & {"attribute-pool-unspent", "attribute-pool-overspent"}


def test_fresh_rolls_clear_only_their_own_placements():
    draft = lisa()
    STARFLIGHT.take_rolls(draft, "physical", [10, 20, 30])
    assert STARFLIGHT.rolls(draft, "physical") == [10, 20, 30]
    assert set(draft.build.assigned) == {*oracle.DISCIPLINES, *oracle.MENTAL}
