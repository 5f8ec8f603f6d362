"""The most that a shortcut may put in one place without breaking a rule."""

from characters.rules.figures import Pool
from .ageing import Placement, change_at
from .build import Build
from .skills import SKILL_CAP, AdultGroup, Slot
from .stages import Stage, late_stages_reached


def general_pool_room(build: Build, pool: Pool, group: AdultGroup) -> int:
    """A deficit may take a score down to 0, and a surplus may raise it to what its skills can hold."""
    before = group.score.value - build.general_pool.get(group.key, 0)
    return max(before if pool.size < 0 else group.capacity - before, 0)


def level_before(build: Build, stage: Stage, slot: Slot) -> int:
    return slot.adult_points + sum(
        change_at(build, earlier, slot) for earlier in late_stages_reached(stage)[:-1]
    )


def ageing_room(build: Build, placement: Placement, group: AdultGroup, slot: Slot) -> int:
    reached = late_stages_reached(placement.stage)
    level = level_before(build, placement.stage, slot)
    if placement.sign > 0:
        return max(SKILL_CAP - level, 0)
    score = group.score.value + sum(stage.attribute_change(group.key) for stage in reached)
    return placement.pool.size if score < 0 else max(level, 0)
