"""What can be wrong with a ledger. The app admits no entry that brings one of these about, but a file may."""

from collections.abc import Iterator

from characters.rules.findings import Finding, advice, error
from characters.rules.starflight.progress import Progress
from characters.rules.starflight.sheet import Sheet
from characters.rules.starflight.skills import SKILL_CAP


def check_ledger(sheet: Sheet, progress: Progress) -> Iterator[Finding]:
    where = ("skills", "pool.general")
    for entry in progress.strays:
        message = (
            f"“{entry.text or entry.kind}” rests on something that would no longer be there. Undo it first."
        )
        yield advice("ledger-stray", message, *where)
    for group in sheet.groups.values():
        for line in group.lines:
            # The message holds no figure, so that lessening a break is not taken for a new one.
            if line.lasting_points > max(SKILL_CAP, line.slot.adult_points):
                yield error("ledger-over-cap", f"Play would take {line.slot.name} past {SKILL_CAP}.", *where)
            elif line.points < 0 <= group.score.value and not sheet.stage.is_young:
                yield advice("ledger-negative-skill", f"Play would take {line.slot.name} below 0.", *where)
    for key in ("points", "money", "courses"):
        if (balance := sheet.figures[key]).value < 0 and progress.balance_terms(key):
            yield advice(
                "in-debt", f"{balance.label} stands at {balance}: more is spent than was had.", *where
            )
