from decimal import Decimal

import pytest

from characters.games.starflight.rules.allotments import allotments
from characters.games.starflight.rules.build import Build
from characters.games.starflight.rules.catalogue import Catalogue
from characters.games.starflight.rules.spending import add_item, copy_of, may_take, new_trait, place_roll
from tests.characters.games.starflight.rules.drafts import blank, lisa

TRAITS, GEAR = Catalogue.built_in().traits_by_key, Catalogue.built_in().equipment_by_key


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({}, {"charm": 41}),
        ({"acumen": 41}, {"acumen": 41, "charm": 41}),
        ({"acumen": 41, "intellect": 41}, {"intellect": 41, "charm": 41}),
        ({"acumen": 41, "intellect": 41, "charm": 36}, {"acumen": 36, "intellect": 41, "charm": 41}),
        ({"acumen": 41, "charm": 41}, {"acumen": 41, "charm": 41}),
        ({"power": 41, "finesse": 41}, {"power": 41, "finesse": 41, "charm": 41}),
    ],
)
def test_placing_a_roll_takes_a_free_copy_or_else_swaps(before, after):
    draft = blank(species="human", rolls={"mental": [41, 41, 36]}, assigned=before)
    place_roll(draft.build, allotments(draft)["mental"], "charm", 41)
    assert draft.build.assigned == after


def test_only_a_complication_may_be_taken_again():
    keys = ("allergic", "luck", "empathic-sense", "contacts")
    assert [may_take(lisa(), TRAITS[key]) for key in keys] == [True, False, False, True]


@pytest.mark.parametrize(
    ("key", "as_complication", "points"), [("luck", True, -5), ("luck", False, 5), ("contacts", True, 1)]
)
def test_a_new_trait_starts_at_five_within_its_range(key, as_complication, points):
    assert new_trait(TRAITS[key], "a", as_complication=as_complication).points == points


def test_buying_the_same_thing_stacks_it_unless_its_price_differs():
    build = Build()
    cheaper = copy_of(GEAR["pda"], "c").model_copy(update={"price": Decimal("1.00")})
    for each in (copy_of(GEAR["pda"], "a"), copy_of(GEAR["pda"], "b"), cheaper):
        add_item(build, each)
    assert [(each.id, each.key, each.cost) for each in build.equipment] == [("a", "pda", 6), ("c", "pda", 1)]


def test_a_second_armor_is_carried_as_a_spare():
    build = Build()
    for row, key in enumerate(["padded-vest", "class-1-ballistic-mesh", "class-1-energy-shield"]):
        add_item(build, copy_of(GEAR[key], str(row)))
    assert [each.equipped for each in build.equipment] == [True, False, True]
