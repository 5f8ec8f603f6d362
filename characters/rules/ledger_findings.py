"""The rules that hold between a build and its ledger in every game."""

from collections.abc import Iterable, Iterator, Mapping

from characters.rules.base import Sheet
from characters.rules.differences import in_a_list
from characters.rules.findings import LEDGER_FIELD, Finding, advice, error
from characters.rules.play import AwardKind
from characters.rules.progress import EntrySummary

STRAY, OVERSPENT = "ledger-stray", "overspent-in-play"


def stray_finding(entry: EntrySummary, cause: str, kinds: Iterable[AwardKind], step: str) -> Finding:
    effects = [
        f"{kind.in_words(abs(amount))} {'lost' if amount > 0 else 'refunded'}"
        for kind in kinds
        if (amount := entry.amounts.get(kind.key, 0))
    ]
    return error(
        STRAY,
        f"Entry {entry.number}, “{entry.title}”, does not fit the build.",
        step,
        LEDGER_FIELD,
        detail=f"{cause}, so it counts for nothing{': ' * bool(effects)}{in_a_list(effects)}. "
        "Undo it in the ledger, or change the build back.",
    )


def check_debts(sheet: Sheet, steps: Mapping[AwardKind, str]) -> Iterator[Finding]:
    """Spending what was never there breaks a rule. A debt from a reversed award is the referee's doing."""
    progress = sheet.draft.progress
    for kind, step in steps.items():
        if (balance := sheet.figures[kind.key]).value >= 0:
            continue
        opening = balance.value - progress.net(kind.key)
        lowest, culprit = progress.lowest.get(kind.key, (0, None))
        if culprit and opening + lowest < 0:
            start = f"{'leaves' if opening > 0 else 'is itself over by'} {kind.shown(abs(opening))}"
            message = (
                f"Play has spent more {kind.label} than there were{f': the build {start}' * bool(opening)}."
            )
            remedy = "Undo some spending in the ledger, or change the build back."
            detail = f"That leaves {balance}, after {culprit}. {remedy}"
            yield error(OVERSPENT, message, step, LEDGER_FIELD, detail=detail)
        elif balance.value < opening:
            message = f"{balance.label} stands at {balance}: more is spent than was had."
            yield advice("in-debt", message, step, LEDGER_FIELD)
