"""What a build and its ledger can leave wrong between them."""

from collections.abc import Iterator

from characters.rules.figures import total_of
from characters.rules.findings import LEDGER_FIELD, Finding, advice, error
from characters.rules.ledger_findings import check_debts, stray_finding
from ..ageing import change_at
from ..entries import AWARD_KINDS
from ..kit import WORN_SINGLY, counter_key
from ..progress import StarflightProgress
from ..scores import Group, SkillLine
from ..sheet import Sheet
from ..skills import SKILL_CAP
from .advancement import unplaced

WHERE = ("skills", LEDGER_FIELD)
NO_SKILL = ("Its skill is not on the sheet", "skills")
STRAY_CAUSES = {  # each with the step that it concerns
    "spending": NO_SKILL,
    "training": NO_SKILL,
    "practice": NO_SKILL,
    "purchase": ("The kit has no place for it", "equipment"),
    "parting": ("The kit does not hold that item at that price", "equipment"),
    "handover": ("The kit does not hold that item at that price", "equipment"),
    "receipt": ("The kit has no place for it", "equipment"),
    "treatment": ("The kit does not hold that item", "equipment"),
    "imposition": ("These rules lack that Complication", "traits"),
    "lifting": ("The Complication is not there", "traits"),
    "birthday": ("The character cannot reach that life stage", "age"),
    "ageing": ("Its life stage or one of its skills is not on the sheet", "age"),
}


def check_ledger(sheet: Sheet, progress: StarflightProgress) -> Iterator[Finding]:
    """No message holds a figure that play moves, so that lessening a break is not taken for a new one."""
    for entry in progress.strays.values():
        cause, step = STRAY_CAUSES[entry.kind]
        yield stray_finding(entry, cause, AWARD_KINDS, step)
    for group in sheet.groups.values():
        for line in group.lines:
            if line.lasting_points > max(SKILL_CAP, line.slot.adult_points):
                yield _over_cap(sheet, line)
            elif line.points < 0 and not _may_be_negative(sheet, group, progress):
                message = f"{line.slot.name} may be below 0 only while {group.name} is."
                detail = "Undo the placing of age's losses in the ledger, and place them again."
                yield error("ledger-negative-skill", message, *WHERE, detail=detail)
    yield from _check_ageing(sheet, progress)
    yield from check_debts(sheet, {kind: "equipment" if kind.is_money else "skills" for kind in AWARD_KINDS})


def check_damaged_gear(sheet: Sheet) -> Iterator[Finding]:
    """Armor that has stopped a hit cannot be unbought."""
    draft = sheet.draft
    progress = draft.progress
    owned = {
        *progress.bought_counters,
        *map(counter_key, (*draft.build.equipment, *sheet.played.build.equipment)),
    }
    for key, lost in progress.losses.items():
        if (kind := key.partition(".")[0]) in WORN_SINGLY and key not in owned:
            message = f"The ledger has {lost} damage to a {WORN_SINGLY[kind]} that would not be in the kit."
            yield advice("ledger-lost-gear", f"{message} Undo that damage first.", *WHERE)


def _over_cap(sheet: Sheet, line: SkillLine) -> Finding:
    slot = line.slot
    raising = sheet.draft.progress.raised_by.get(slot.key)
    message = f"Play would take {slot.name} past {SKILL_CAP}, from the {slot.adult_points} it is built with."
    cause = f", with {raising}" if raising else ""
    detail = f"It comes to {line.lasting_points}{cause}. Undo that in the ledger, or build it lower."
    return error("ledger-over-cap", message, *WHERE, detail=detail)


def _may_be_negative(sheet: Sheet, group: Group, progress: StarflightProgress) -> bool:
    """Once age has taken an Attribute below 0, its skills climb back one at a time."""
    gains = progress.gain_terms
    gained = sum(total_of(gains.get(line.slot.key, [])) for line in group.lines)
    return sheet.stage.is_young or group.score.value - gained < 0


def _check_ageing(sheet: Sheet, progress: StarflightProgress) -> Iterator[Finding]:
    played, built = sheet.played.build, sheet.draft.build
    for placement in sheet.placements:
        stage = placement.stage
        changes = [change_at(played, stage, slot) for slot in placement.slots]
        if changes == [change_at(built, stage, slot) for slot in placement.slots]:
            continue  # the build's own findings cover it
        if placement.pool.left < 0 or any(change * placement.sign < 0 for change in changes):
            message = f"{stage.name}: {placement.name} is changed by more than age allows, or the wrong way."
            detail = "Undo its placing in the ledger, or take the points off in the builder."
            yield error("ledger-misplaced-ageing", message, *WHERE, detail=detail)
    if played.life_stage != built.life_stage and (waiting := unplaced(sheet)):
        message = (
            f"The losses and gains of turning {waiting[0].stage.name} are still to be placed, "
            "so skills do not yet add up to their scores."
        )
        yield advice("birthday-unplaced", message, *WHERE)
