from itertools import permutations
from random import Random

import pytest

from characters.games.starflight.rules.quick.adviser import advise
from tests.characters.games.starflight.rules import oracle
from tests.characters.games.starflight.rules.drafts import blank, lisa
from tests.characters.games.starflight.rules.quick.making import TRADES


@pytest.mark.parametrize("seed", range(40))
def test_each_advice_is_the_best_of_all_legal_placements(seed):
    random = Random(seed)
    species = random.choice(["human", "veloxi", "thrynn", "elowan"])
    role = random.choice(list(TRADES)[1:6])
    rolls = [random.randrange(0, 100, 10) for _ in range(6)]
    crew = {key: random.randrange(100) for key in oracle.DISCIPLINES}
    every = [dict(zip(oracle.DISCIPLINES, order, strict=True)) for order in permutations(rolls)]
    legal = [each for each in every if all(oracle.may_start(species, *pair) for pair in each.items())]
    found = advise(blank(species=species, role=role, rolls={"disciplines": rolls}), crew)
    lead = TRADES[role][0]

    def training(placement):
        cells = zip(oracle.DISCIPLINES[1:], oracle.SPECIES[species][2], strict=True)
        maxima = {key: maximum + average - placement[key] for key, (average, maximum) in cells}
        return maxima[lead], sum(maxima.values())

    def crew_with(placement):
        best = [max(crew[key], roll) for key, roll in placement.items()]
        return sum(score >= 50 for score in best), sum(best)

    aims = [lambda placement: placement[lead], training, crew_with] if legal else []
    for advice, aim in zip(found, aims, strict=True):
        assert advice.placement in legal
        assert aim(advice.placement) == max(map(aim, legal))


def test_the_reasons_give_the_figures():
    crew = dict.fromkeys(oracle.DISCIPLINES, 95) | {"engineering": 10}
    strongest, trainable, for_crew = advise(lisa(role="doctor"), crew)
    assert "Medicine 90 and Science 80" in strongest.reason
    assert "Medicine starts at 20 and can be trained to 235" in trainable.reason  # as in the rulebook
    assert "Engineering 90" in for_crew.reason


def test_alone_and_without_a_role_it_follows_the_species():
    strongest, trainable = advise(lisa(), {})
    assert (strongest.placement["science"], trainable.placement["science"]) == (90, 20)


@pytest.mark.parametrize(
    "build",
    [
        {"species": "veloxi", "rolls": {"disciplines": [90, 80, 70, 60, 60, 10]}},
        {"species": "human"},
        {"species": "android", "rolls": {"disciplines": [10] * 6}},
        {},
    ],
)
def test_with_no_legal_placement_or_nothing_to_place_there_is_no_advice(build):
    assert advise(blank(**build), {"medicine": 10}) == []
