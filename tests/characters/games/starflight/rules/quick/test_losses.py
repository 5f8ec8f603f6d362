"""Finishing a build in which some of what age takes is already placed."""

from random import Random

import pytest

from tests.characters.games.starflight.rules import oracle
from tests.characters.games.starflight.rules.drafts import blank, errors, load
from tests.characters.games.starflight.rules.legal_builds import legal_file
from tests.characters.games.starflight.rules.quick.making import finish
from tests.characters.games.starflight.rules.quick.test_filling import assert_kept, choices, thinned

HOLED = ("traits", "assigned", "attribute_pool", "general_pool", "skills", "ageing", "equipment")


@pytest.mark.parametrize("seed", range(5))
def test_a_loss_already_placed_renders_the_points_that_bear_it(seed):
    # The 45 spent and the 5 that Lifting will lose need the highest roll and 10 from a pool.
    draft = blank(
        species="human",
        role="doctor",
        life_stage="middle-aged",
        rolls={"physical": [10, 20, 40]},
        skills={"brawling": 45},
        ageing={"middle-aged": {"lifting": -5}},
    )
    finish(draft, seed=seed)
    assert errors(draft) == set()
    assert draft.build.skills["lifting"] >= 5


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(75, id="an early loss leaves room for a later one"),
        pytest.param(1268, id="a skill is spared for the last loss"),
        pytest.param(2993, id="a score is kept under the first loss"),
        pytest.param(303, id="a gain takes room from a full group"),
    ],
)
def test_an_old_character_with_holes_is_finished_legally(seed):
    random, living = Random(seed), [key for key in oracle.SPECIES if key != "android"]
    species, stage = random.choice(living), random.choice(oracle.STAGES[3:])
    content = legal_file(seed, species, "rpg", stage, random.choice([0, 0, 10, 30, 50, 200]))
    for field in HOLED:
        content["build"][field] = thinned(content["build"][field], random, random.choice([0, 0.3, 1]))
    draft = load(content)
    before = choices(draft)
    finish(draft, seed=seed)
    assert_kept(before, choices(draft))
    assert errors(draft) == set()
