from random import Random

import pytest

from characters.games.starflight.rules.game import STARFLIGHT
from characters.rules.house import edits as house_edits
from characters.rules.quick import NoLegalBuildError, Recipe

EVERYTHING = STARFLIGHT.rulebook({})
RETIRED = [
    (section, entry.changed(retired=True))
    for section in EVERYTHING.catalogue.sections()
    for entry in getattr(EVERYTHING.catalogue, section)[::2]
]
RULES = house_edits.put(EVERYTHING, RETIRED)


@pytest.mark.parametrize("recipe", [Recipe(), Recipe(life_stage="venerable", hero_points=1000, is_npc=True)])
def test_generators_use_nothing_retired(recipe):
    for made in STARFLIGHT.quick.generate_many(RULES, recipe, Random(1), 6):
        build = made.draft.build
        used = {build.species, build.role, *build.skills, *(each.skill for each in build.specializations)}
        used |= {key for changes in build.ageing.values() for key in changes}
        used |= {each.trait for each in build.traits} | {each.key for each in build.equipment}
        assert used & {entry.key for _, entry in RETIRED} == set()


def test_a_retired_species_cannot_be_asked_for():
    with pytest.raises(NoLegalBuildError, match="no species “human”"):
        STARFLIGHT.quick.generate(RULES, Recipe(species="human"), Random(1))
