"""Placing the rolls that are still free."""

from collections import Counter
from itertools import permutations
from random import Random

from ..allotments import Allotment, highest_start
from ..catalogue import Role, Species
from ..draft import Draft
from .losses import spare_points
from .roles import by_priority, groups_of


def may_start(species: Species, group: str, roll: int) -> bool:
    limit = highest_start(species, group)
    return limit is None or roll <= limit


def place_rolls(draft: Draft, species: Species, allotment: Allotment, role: Role, generator: Random) -> None:
    """The highest rolls go where the role wants them, as far as limits and points already spent allow."""
    build, groups = draft.build, groups_of(draft)
    empty = by_priority(role, [key for key in allotment.groups if key not in build.assigned], generator)
    placed = Counter(build.assigned[key] for key in allotment.groups if key in build.assigned)
    free = sorted((Counter(build.rolls.get(allotment.purpose, [])) - placed).elements(), reverse=True)
    worth = 2 if allotment.doubled else 1
    # What is wrong with each roll in each place: a broken limit outweighs any overspending.
    too_high = {(key, roll): not may_start(species, key, roll) for key in empty for roll in free}
    spare = {key: spare_points(draft, groups[key]) for key in empty}
    overspent = {(key, roll): max(-spare[key] - worth * roll, 0) for key, roll in too_high}

    best, least = [], None
    for order in permutations(free[: len(empty)]):  # the role's favourite comes first
        pairs = list(zip(empty, order, strict=False))
        faults = sum(map(too_high.__getitem__, pairs)), sum(map(overspent.__getitem__, pairs))
        if least is None or faults < least:
            best, least = pairs, faults
        if not any(faults):
            break
    build.assigned.update(pair for pair in best if not too_high[pair])
