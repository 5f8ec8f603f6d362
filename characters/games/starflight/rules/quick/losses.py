"""What the losses to age that a player has already placed ask of the choices that come before them."""

from ..ageing import change_at
from ..draft import Draft
from ..skills import AdultGroup
from ..stages import late_stages_reached


def levels_kept(draft: Draft, group: AdultGroup, score: int) -> list[int]:
    """Each skill at the last stage that leaves this score at 0 or more. Until then, none may be below 0."""
    levels = [slot.adult_points for slot in group.slots]
    for stage in late_stages_reached(draft.stage) if _has_aged(draft) else ():
        score += (change := stage.attribute_change(group.key))
        if change >= 0 or score < 0:
            break
        for index, slot in enumerate(group.slots):
            levels[index] += change_at(draft.build, stage, slot)
    return levels


def spare_points(draft: Draft, group: AdultGroup) -> int:
    """What is left of a score once its skills and their losses are paid for. Negative if it falls short."""
    if not _has_aged(draft):
        return group.pool.left
    score = group.score.value
    while (cost := _cost(draft, group, score)) > score:
        score = cost
    return group.score.value - cost


def safe_rise(draft: Draft, group: AdultGroup, most: int) -> int:
    """Stops short of a score that lasts a further stage but cannot bear that stage's losses."""
    if not _has_aged(draft):
        return most
    least, fall = group.score.value + max(-spare_points(draft, group), 0), 0
    for stage in late_stages_reached(draft.stage):
        fall -= stage.attribute_change(group.key)
        if least < fall < _cost(draft, group, fall):
            return min(most, fall - 1 - group.score.value)
    return most


def _has_aged(draft: Draft) -> bool:
    """Whether anything is placed yet. Nothing is while a character is generated, which must be quick."""
    return bool(draft.build.ageing) or any(row.ageing for row in draft.build.specializations)


def _cost(draft: Draft, group: AdultGroup, score: int) -> int:
    return group.pool.spent - sum([level for level in levels_kept(draft, group, score) if level < 0])
