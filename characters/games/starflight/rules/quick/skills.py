"""Spending a group's score on its skills, and placing what age gives and takes."""

from collections.abc import Sequence
from itertools import count
from random import Random
from typing import cast

from characters.rules.schema import number_rows
from ..ageing import Placement, change_at, placements
from ..build import MAX_SPECIALIZATIONS, Specialization
from ..catalogue import Role
from ..draft import Draft
from ..headroom import ageing_room
from ..skills import SKILL_CAP, AdultGroup, Slot
from ..stages import LateStageKey, late_stages_reached
from .distribution import Destination, add_points, deal, weigh
from .losses import levels_kept
from .roles import groups_of
from .stars import starred

STARRED_SCALE = (15,)
ROLE_SKILL_SCALE = (6, 4, 3, 2)
SIDELINE_SCALE = (2, 1.5)
SKILLS_PER_GROUP = 3  # where the role lists fewer, sidelines make up the number; there is always one
SPECIALITIES = ("Fieldwork", "Emergencies", "Deep space", "Alien worlds", "Under fire", "Teaching")


def fill_group(draft: Draft, group: AdultGroup, role: Role, generator: Random) -> None:
    if group.pool.left <= 0:
        return
    places, has_aged = [], bool(late_stages_reached(draft.stage))
    gains = sum(max(_change_by_age(draft, slot), 0) for slot in group.slots) if has_aged else 0
    if make_room(draft, [group], group.score.value + gains - group.capacity, role):
        group = groups_of(draft)[group.key]
    weights = _weights(draft, group.slots, role, generator)
    levels = levels_kept(draft, group, group.score.value)
    for slot, weight, kept in zip(group.slots, weights, levels, strict=True):
        by_age = _change_by_age(draft, slot) if has_aged else 0
        room = SKILL_CAP - slot.adult_points
        places.append(Destination(weight, room - max(by_age, 0), slot.adult_points, -kept))
    for slot, added in zip(group.slots, deal(group.pool.left, places), strict=True):
        if slot.specialization:
            slot.specialization.points += added
        else:
            add_points(draft.build.skills, slot.key, added)


def fill_placement(draft: Draft, placement: Placement, role: Role, generator: Random) -> None:
    """The placement must be of the draft as it stands, with every earlier one filled."""
    build, stage, sign = draft.build, placement.stage, placement.sign
    left = min(placement.pool.left, placement.pool.size)
    if left <= 0:
        return
    room = sum(max(_room_at_last(draft, slot, sign), 0) for slot in placement.slots)
    if sign > 0 and make_room(draft, placement.groups, left - room, role):
        placement = next(
            each for each in placements(draft, groups_of(draft)) if each.field == placement.field
        )

    places, fall = [], -sum(each.attribute_change(placement.key) for each in late_stages_reached(stage))
    weights, stars = iter(_weights(draft, placement.slots, role, generator)), starred(draft)
    for group in placement.groups:
        for slot, kept in zip(group.slots, levels_kept(draft, group, group.score.value), strict=True):
            room, weight = _room_at_last(draft, slot, sign), next(weights)
            placed = sign * change_at(build, stage, slot)
            if sign > 0:
                places.append(Destination(weight, room, placed))
            else:  # the strongest skills have the most to lose, unless they are starred
                most = ageing_room(build, placement, group, slot) - placed
                if group.score.value >= fall:
                    most = min(most, kept)
                places.append(
                    Destination(0 if slot.key in stars else max(room, 0), most, placed, comfort=room)
                )
    key = cast(LateStageKey, stage.key)
    for slot, size in zip(placement.slots, deal(left, places), strict=True):
        if size and slot.specialization:
            slot.specialization.ageing[key] = change_at(build, stage, slot) + sign * size
        elif size:
            add_points(build.ageing.setdefault(key, {}), slot.key, sign * size)


def make_room(draft: Draft, groups: Sequence[AdultGroup], points: int, role: Role) -> bool:
    """Add the specializations needed to hold so many more points. Says whether it added any."""
    if points <= 0:
        return False
    rows = draft.build.specializations
    skills = list(
        dict.fromkeys(slot.skill.key for group in groups for slot in group.slots if not slot.skill.retired)
    )
    skills = [key for key in role.skills if key in skills] or skills
    wanted = min(-(-points // SKILL_CAP), MAX_SPECIALIZATIONS - len(rows)) if skills else 0
    for index in range(wanted):
        skill = skills[index % len(skills)]
        taken = {row.name.casefold() for row in rows if row.skill == skill}
        names = (f"{name} {turn}" if turn > 1 else name for turn in count(1) for name in SPECIALITIES)
        rows.append(Specialization(skill=skill, name=next(n for n in names if n.casefold() not in taken)))
    number_rows(rows)
    return wanted > 0


def _weights(draft: Draft, slots: Sequence[Slot], role: Role, generator: Random) -> list[float]:
    """Starred skills come first, then the role's. A specialization counts as one of the role's."""
    keys = [slot.key for slot in slots]
    listed = [key for key in role.skills if key in keys] + [slot.key for slot in slots if slot.specialization]
    stars = [key for key in starred(draft) if key in keys]
    listed = [key for key in listed if key not in stars]
    others = [key for key in keys if key not in listed and key not in stars]
    wanted = max(SKILLS_PER_GROUP - len(listed) - len(stars), 1)
    sidelines = generator.sample(others, min(wanted, len(others)))
    weights = weigh(listed, ROLE_SKILL_SCALE, generator) | weigh(sidelines, SIDELINE_SCALE, generator)
    weights |= weigh(stars, STARRED_SCALE, generator)
    return [weights.get(key, 0) for key in keys]


def _change_by_age(draft: Draft, slot: Slot) -> int:
    return sum([change_at(draft.build, stage, slot) for stage in late_stages_reached(draft.stage)])


def _room_at_last(draft: Draft, slot: Slot, sign: int) -> int:
    """How far a skill can move once every stage has had its say, the later ones too."""
    level = slot.adult_points + _change_by_age(draft, slot)
    return SKILL_CAP - level if sign > 0 else level
