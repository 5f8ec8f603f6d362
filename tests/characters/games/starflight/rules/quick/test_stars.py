from random import Random

import pytest

from characters.games.starflight.rules.game import STARFLIGHT
from characters.games.starflight.rules.quick.stars import set_star, starred
from tests.characters.games.starflight.rules.drafts import blank, errors
from tests.characters.games.starflight.rules.quick.making import QUICK, Dealer, finish, made


def place(draft, *stars, seed=0):
    for key in stars:
        set_star(draft, key, True)
    dealer = Dealer(draft, seed=seed)
    QUICK.place_around_stars(draft, Random(seed), dealer)
    return dealer.asked


@pytest.mark.parametrize("seed", range(40))
def test_any_stars_are_placed_legally_with_the_same_dice_and_lead_their_groups(seed):
    random = Random(seed)
    stage = random.choice(["adult", "adult", "old-aged"])
    draft = made(seed, hero_points=random.choice([0, 30, 250]), life_stage=stage)
    stars = random.sample(sorted(draft.rulebook.group_of_skill), random.randint(1, 6))
    assert place(draft, *stars, seed=seed) == []
    assert errors(draft) == set()
    for group in STARFLIGHT.evaluate(draft).groups.values():
        points = {slot.key: slot.adult_points for slot in group.adult.slots}
        others = max((size for key, size in points.items() if key not in stars), default=0)
        assert all(points[key] >= others for key in stars if key in points)


def test_stars_outrank_the_role_for_the_rolls_and_the_pools():
    draft = blank(species="human", role="doctor", hero_points=30)
    finish(draft, [90, 70, 50, 30, 20, 10])
    place(draft, "stealth", "dodge")
    build = draft.build
    assert (build.assigned["navigation"], build.assigned["medicine"]) == (90, 70)
    assert (set(build.general_pool), build.attribute_pool["finesse"]) == ({"navigation", "finesse"}, 60)


def test_numbers_set_by_hand_stay_and_missing_dice_are_rolled():
    draft = blank(species="human", hero_points=30, skills={"inspire": 3}, general_pool={"medicine": 4})
    assert [each.purpose for each in place(draft, "stealth")] == ["disciplines", "physical", "mental"]
    place(draft, "biology")
    assert (draft.build.skills["inspire"], draft.build.general_pool["medicine"]) == (3, 4)


def test_a_star_on_a_skill_that_the_style_lacks_waits():
    draft = blank({"style": "starflight"}, species="human")
    place(draft, "dodge", "stealth")
    assert (starred(draft), "dodge" in draft.build.skills) == (["stealth"], False)
    draft.rulebook = draft.rulebook.with_options(style="rpg")
    assert starred(draft) == ["dodge", "stealth"]
