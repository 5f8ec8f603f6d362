"""What a ledger can leave wrong. The app admits no entry that brings a `ledger-` finding, but a file may."""

from collections.abc import Iterator

from characters.rules.findings import Finding, advice, error
from characters.rules.starflight.ageing import change_at
from characters.rules.starflight.play.advancement import unplaced
from characters.rules.starflight.progress import Progress
from characters.rules.starflight.sheet import Sheet
from characters.rules.starflight.skills import SKILL_CAP

WHERE = ("skills", "pool.general")


def check_ledger(sheet: Sheet, progress: Progress) -> Iterator[Finding]:
    """No `ledger-` message holds a figure, so that lessening a break is not taken for a new one."""
    for number, entry in progress.strays.items():
        message = f"Entry {number}, “{entry.title}”, cannot stand without what it rests on. Undo it first."
        yield advice("ledger-stray", message, *WHERE)
    for group in sheet.groups.values():
        for line in group.lines:
            if line.lasting_points > max(SKILL_CAP, line.slot.adult_points):
                yield error("ledger-over-cap", f"Play would take {line.slot.name} past {SKILL_CAP}.", *WHERE)
            elif line.points < 0 <= group.score.value and not sheet.stage.is_young:
                message = f"{line.slot.name} may be below 0 only while {group.name} is."
                yield advice("ledger-negative-skill", message, *WHERE)
    yield from _check_ageing(sheet, progress)
    for key in ("points", "money", "courses"):
        if (balance := sheet.figures[key]).value < 0 and progress.balance_terms(key):
            yield advice(
                "in-debt", f"{balance.label} stands at {balance}: more is spent than was had.", *WHERE
            )


def _check_ageing(sheet: Sheet, progress: Progress) -> Iterator[Finding]:
    played, built = progress.draft.build, progress.built.build
    for placement in sheet.placements:
        stage = placement.stage
        changes = [change_at(played, stage, slot) for slot in placement.slots]
        if placement.pool.left < 0 or any(change * placement.sign < 0 for change in changes):
            message = f"{stage.name}: {placement.name} is changed by more than age allows, or the wrong way."
            yield error("ledger-misplaced-ageing", message, *WHERE)
    if played.life_stage != built.life_stage and (waiting := unplaced(sheet)):
        message = (
            f"The losses and gains of turning {waiting[0].stage.name} are still to be placed, "
            "so skills do not yet add up to their scores."
        )
        yield advice("birthday-unplaced", message, *WHERE)
