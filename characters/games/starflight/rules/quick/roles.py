"""Matching roles, species and drafts."""

from collections.abc import Sequence
from random import Random

from characters.rules.catalogue import offered
from ..allotments import allotments
from ..catalogue import Role, Species
from ..draft import Draft
from ..groups import PHYSICAL, RACIAL_DISCIPLINES
from ..rulebook import Rulebook
from ..skills import AdultGroup, adult_groups
from ..spending import is_in_use

GIFTED_AVERAGE = 50
GIFTED_STATISTIC = 7
NO_ROLE = Role(key="none", name="No role")


def groups_of(draft: Draft) -> dict[str, AdultGroup]:
    groups = adult_groups(draft, allotments(draft))
    if any(skill.retired for skill in draft.rulebook.catalogue.skills):
        for group in groups.values():
            group.slots = [slot for slot in group.slots if is_in_use(draft.build, slot)]
    return groups


def suited_species(rulebook: Rulebook, role: Role) -> set[str]:
    """The species with a gift for the role, or failing that the best there are."""
    everyone = offered(rulebook.catalogue.species)
    gifts = {species.key: _gift(species, role) for species in everyone}
    enough = min(1, max(gifts.values(), default=0))
    return {key for key, gift in gifts.items() if gift >= enough}


def _gift(species: Species, role: Role) -> float:
    """1 or more is gifted. No species has figures for Command, so there the first Attribute decides."""
    if role.disciplines and role.disciplines[0] in RACIAL_DISCIPLINES:
        return species.average(role.disciplines[0]) / GIFTED_AVERAGE
    if not role.attributes:
        return 1
    statistic = species.durability if role.attributes[0] in PHYSICAL else species.learning_rate
    return statistic / GIFTED_STATISTIC


def roles_for(draft: Draft) -> Sequence[Role]:
    """A PC takes a post in the crew, and an NPC may be anything."""
    roles = offered(draft.rulebook.catalogue.roles)
    return [role for role in roles if role.crew or draft.build.kind == "npc"] or roles


def guiding_role(draft: Draft, generator: Random) -> Role:
    """The chosen role, or else the one that best fits the scores so far, and then the species."""
    if draft.role:
        return draft.role
    groups, species = groups_of(draft), draft.species

    def fit(role: Role) -> tuple[int, bool, float]:
        score = groups[role.disciplines[0]].score.value if role.disciplines else 0
        return score, bool(species and _gift(species, role) >= 1), generator.random()

    return max(roles_for(draft), key=fit, default=NO_ROLE)


def by_priority(role: Role, groups: Sequence[str], generator: Random) -> list[str]:
    """The groups that the role lists, in its order, and then the others at random."""
    listed = [key for key in (*role.disciplines, *role.attributes) if key in groups]
    others = [key for key in groups if key not in listed]
    return listed + generator.sample(others, len(others))
