"""Where a few more points would reach the next modifier."""

from collections.abc import Iterator
from typing import NamedTuple

from ..catalogue import MELEE_DAMAGE
from ..scores import POINTS_PER_MODIFIER, SkillLine
from ..sheet import Sheet
from ..skills import SKILL_CAP

A_FEW = 3


class Hint(NamedTuple):
    points: int
    text: str


def points_to_next_modifier(sheet: Sheet, within: int = A_FEW) -> dict[str, Hint]:
    """Hints by field: `group.GROUP` for a score, and `skills.SKILL` for a skill that adds to a figure."""
    hints = {}
    lines = {line.slot.key: line for group in sheet.groups.values() for line in group.lines}
    for key, group in sheet.groups.items():
        short = _short_of_next(group.score.value)
        ceiling = sheet.stage.discipline_ceiling if group.is_discipline else None
        if short <= within and (ceiling is None or group.score.value + short <= ceiling):
            hints[f"group.{key}"] = Hint(short, f"{short} more for a {group.modifier.value + 1:+d} modifier")
    for key, line in lines.items():
        short = _short_of_next(line.points)
        # Youth drains a group's highest skill first, so there a point spent may not be a point gained.
        can_rise = line.slot.adult_points + short <= SKILL_CAP and not sheet.stage.is_young
        if short <= within and can_rise and (helped := " and ".join(_helped(line, lines))):
            hints[f"skills.{key}"] = Hint(short, f"{short} more for another +1 to {helped}")
    return hints


def _short_of_next(value: int) -> int:
    return POINTS_PER_MODIFIER - value % POINTS_PER_MODIFIER


def _helped(line: SkillLine, lines: dict[str, SkillLine]) -> Iterator[str]:
    if line.slot.key == "security":
        yield "both attack bonuses"
    target = None if line.slot.specialization or line.points < 0 else line.slot.skill.boosts
    if target == MELEE_DAMAGE:
        yield "melee damage"
    elif target in lines:
        yield lines[target].slot.name
