"""Growing better and older. Each function makes the entry for something, or says why it cannot be."""

from collections.abc import Iterator, Mapping
from typing import cast

from characters.rules.figures import points as in_points
from characters.rules.ledger import TEXT_LENGTH, PlayRefusedError
from characters.rules.splitting import split_evenly
from ..ageing import Placement
from ..catalogue import MAX_POINTS
from ..entries import MAX_SKILLS, Ageing, Birthday, Practice, Spending, Training
from ..scores import Group, SkillLine
from ..sheet import Sheet
from ..skills import SKILL_CAP
from ..stages import LateStageKey, Stage, next_stage

PRACTICE_MARGIN = 10


def find(sheet: Sheet, slot_key: str) -> tuple[Group, SkillLine]:
    for group in sheet.groups.values():
        for line in group.lines:
            if line.slot.key == slot_key:
                return group, line
    raise PlayRefusedError("This character has no such skill.")


def room_to_train(group: Group) -> int | None:
    """How far a Discipline is below its training maximum, once any drain of youth has lifted."""
    if not group.training_maximum:
        return None
    lasting = group.score.value + sum(line.drained for line in group.lines)
    return max(group.training_maximum.value - lasting, 0)


def room(group: Group, line: SkillLine) -> int:
    under_cap, under_maximum = max(SKILL_CAP - line.lasting_points, 0), room_to_train(group)
    return under_cap if under_maximum is None else min(under_cap, under_maximum)


def spend(sheet: Sheet, slot_key: str, points: int) -> Spending:
    return spend_on(sheet, {slot_key: points})


def spend_on(sheet: Sheet, gains: Mapping[str, int]) -> Spending:
    """One entry for all the skills, so that it is made, and undone, whole."""
    if not 0 < len(gains) <= MAX_SKILLS:
        raise PlayRefusedError(
            f"Raise at most {MAX_SKILLS} skills at a time." if gains else "Add points to a skill first."
        )
    found = [(*find(sheet, key), points) for key, points in gains.items()]
    for group in sheet.groups.values():
        if shares := [(line, points) for its_group, line, points in found if its_group is group]:
            _check_room(group, shares)
    rises = ", ".join(_rise(line, points) for _group, line, points in found)
    (skill, points), *others = gains.items()
    text = f"Spent {in_points(sum(gains.values()))}: {rises}"[:TEXT_LENGTH]
    return Spending(skill=skill, points=points, others=dict(others), text=text)


def course_points(sheet: Sheet, group: Group) -> int:
    """The computer game's rule: a course adds the Learning Rate, up to the training maximum."""
    if not sheet.species or sheet.species.android:
        return 0
    return max(min(sheet.figures["learning_rate"].value, room_to_train(group) or 0), 0)


def train(sheet: Sheet, slot_key: str) -> Training:
    """Uses a granted course if there is one, and else pays the table's price."""
    group, line = find(sheet, slot_key)
    if sheet.species and sheet.species.android:
        raise PlayRefusedError("Androids cannot train.")
    if not group.is_discipline:
        raise PlayRefusedError("Courses teach Disciplines, and not Attributes.")
    if not (points := course_points(sheet, group)):
        raise PlayRefusedError(f"A course can add nothing to {group.name}.")
    _check_room(group, [(line, points)])
    paid = {} if sheet.figures["courses"].value > 0 else {"price": sheet.played.rulebook.options.course_price}
    return Training(skill=slot_key, points=points, text=f"Took a course: {_rise(line, points)}", **paid)


def practice(sheet: Sheet, slot_key: str, margin: int) -> Practice | None:
    """This alone may take a Discipline past its training maximum."""
    lines = (line for group in sheet.groups.values() for line in group.lines if line.slot.key == slot_key)
    line = next(lines, None)
    if not line or margin < PRACTICE_MARGIN or line.lasting_points >= SKILL_CAP:
        return None
    return Practice(skill=slot_key, text=f"Learned by doing: {_rise(line, 1)}")


def _check_room(group: Group, shares: list[tuple[SkillLine, int]]) -> None:
    """Of points for some of one group's skills."""
    for line, points in shares:
        if points < 1:
            raise PlayRefusedError("Spend at least 1 point.")
        if line.lasting_points + points > SKILL_CAP:
            raise PlayRefusedError(
                f"No skill passes {SKILL_CAP}: {line.slot.name} has room for {room(group, line)}."
            )
        if points > MAX_POINTS:
            raise PlayRefusedError(f"Spend at most {MAX_POINTS} points at a time.")
    added = {line.slot.key: points for line, points in shares}
    total = sum(added.values())
    below_zero = [
        each.slot.name for each in group.lines if each.lasting_points + added.get(each.slot.key, 0) < 0
    ]
    if (
        below_zero
        and any(line.lasting_points >= 0 for line, _points in shares)
        and group.score.value + total >= 0
    ):
        raise PlayRefusedError(f"{below_zero[0]} may be below 0 only while {group.name} is. Raise it first.")
    if (most := room_to_train(group)) is not None and total > most:
        raise PlayRefusedError(
            f"{group.name} has room for {most} under its training maximum of {group.training_maximum}."
        )


def _rise(line: SkillLine, points: int) -> str:
    return f"{line.slot.name} {line.points} to {line.points + points}"


def coming_stage(sheet: Sheet) -> Stage | None:
    return next_stage(sheet.stage) if sheet.species and not sheet.species.synthetic else None


def unplaced(sheet: Sheet) -> list[Placement]:
    return [placement for placement in sheet.placements if to_place(sheet, placement) > 0]


def to_place(sheet: Sheet, placement: Placement) -> int:
    """A gain that no skill has room for is forfeit, or it would hold up the next stage for ever."""
    return min(placement.pool.left, sum(most for _line, most in ageing_rooms(sheet, placement)))


def grow_older(sheet: Sheet) -> Birthday:
    if not (stage := coming_stage(sheet)):
        raise PlayRefusedError("This character has no later life stage.")
    if unplaced(sheet):
        raise PlayRefusedError(f"The losses and gains of turning {sheet.stage.name} must be placed first.")
    return Birthday(stage=stage.key, text=f"Turned {stage.name}")


def ageing_rooms(sheet: Sheet, placement: Placement) -> Iterator[tuple[SkillLine, int]]:
    """The most that each skill may take of what is left. One may go below 0 only while its Attribute is."""
    for adult in placement.groups:
        group = sheet.groups[adult.key]
        for line in group.lines_in_use:
            floor_room = placement.pool.left if group.score.value < 0 else line.points
            most = SKILL_CAP - line.points if placement.sign > 0 else floor_room
            yield line, max(min(most, placement.pool.left), 0)


def place_ageing(sheet: Sheet, field: str, sizes: Mapping[str, int]) -> Ageing:
    """`field` names a placement, and `sizes` share out what is left of it, without their sign."""
    if not (placement := next((each for each in unplaced(sheet) if each.field == field), None)):
        raise PlayRefusedError("Those points are already placed.")
    shares = [(line, sizes.get(line.slot.key, 0), most) for line, most in ageing_rooms(sheet, placement)]
    placed, due = sum(size for _line, size, _most in shares), to_place(sheet, placement)
    if placed != due:
        raise PlayRefusedError(f"{placement.name} has {due} to place, and these come to {placed}.")
    for line, size, most in shares:
        if not 0 <= size <= most:
            raise PlayRefusedError(f"{line.slot.name} can take from 0 to {most}.")
    moved = [(line, placement.sign * size) for line, size, _most in shares if size]
    return Ageing(
        stage=cast(LateStageKey, placement.stage.key),
        changes={line.slot.key: change for line, change in moved},
        text=f"{placement.stage.name}: {', '.join(_rise(line, change) for line, change in moved)}"[
            :TEXT_LENGTH
        ],
    )


def spread_ageing(sheet: Sheet) -> Ageing:
    """All that is left of one stage's losses and gains, each shared as evenly as its skills allow."""
    if not (waiting := unplaced(sheet)):
        raise PlayRefusedError("Those points are already placed.")
    stage = waiting[0].stage
    changes: dict[str, int] = {}
    for placement in (each for each in waiting if each.stage is stage):
        rooms = {line.slot.key: most for line, most in ageing_rooms(sheet, placement)}
        sizes = split_evenly(placement.pool.left, list(rooms.values()))
        changes |= {key: placement.sign * size for key, size in zip(rooms, sizes, strict=True) if size}
    text = f"{stage.name}: spread the losses and gains evenly"
    return Ageing(stage=cast(LateStageKey, stage.key), changes=changes, text=text)
