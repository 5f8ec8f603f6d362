"""The rules that hold between a build and its ledger in every game."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from characters.rules.base import Sheet
from characters.rules.differences import in_a_list
from characters.rules.findings import LEDGER_FIELD, Finding, advice, error
from characters.rules.ledger import Entry, Reversal, numbered
from characters.rules.play import AwardKind

MOST_NAMED = 3
STRAY, OVERSPENT = "ledger-stray", "overspent-in-play"


def named(entries: Sequence[tuple[int, Entry]]) -> str:
    """Such as: entry 3 (“Bought a rifle”). Of many, the latest few."""
    names = [f"entry {number} (“{entry.title}”)" for number, entry in entries[-MOST_NAMED:]]
    earlier = len(entries) - len(names)
    return in_a_list([f"{earlier} earlier", *names] if earlier else names)


def stray_finding(number: int, entry: Entry, cause: str, kinds: Iterable[AwardKind], step: str) -> Finding:
    effects = [
        f"{kind.shown(abs(amount))} {kind.label} {'lost' if amount > 0 else 'refunded'}"
        for kind in kinds
        if (amount := entry.amounts.get(kind.key, 0))
    ]
    return error(
        STRAY,
        f"Entry {number}, “{entry.title}”, does not fit the build.",
        step,
        LEDGER_FIELD,
        detail=f"{cause}, so it counts for nothing{': ' * bool(effects)}{in_a_list(effects)}. "
        "Undo it in the ledger, or change the build back.",
    )


def check_debts(sheet: Sheet, steps: Mapping[AwardKind, str]) -> Iterator[Finding]:
    """Spending what was never there breaks a rule. A debt from a reversed award is the referee's doing."""
    for kind, step in steps.items():
        if (balance := sheet.figures[kind.key]).value >= 0:
            continue
        movements = list(_movements(sheet, kind.key))
        running = opening = balance.value - sum(amount for _number, _entry, amount in movements)
        unpaid = []
        for number, entry, amount in movements:
            running += amount
            if amount < 0 and running < 0 and not isinstance(entry, Reversal):
                unpaid.append((number, entry))
        if unpaid:
            start = f"{'leaves' if opening > 0 else 'is itself over by'} {kind.shown(abs(opening))}"
            message = (
                f"Play has spent more {kind.label} than there were{f': the build {start}' * bool(opening)}."
            )
            remedy = "Undo some spending in the ledger, or change the build back."
            detail = f"That leaves {balance}, after {named(unpaid)}. {remedy}"
            yield error(OVERSPENT, message, step, LEDGER_FIELD, detail=detail)
        elif balance.value < opening:
            message = f"{balance.label} stands at {balance}: more is spent than was had."
            yield advice("in-debt", message, step, LEDGER_FIELD)


def _movements(sheet: Sheet, key: str) -> Iterator[tuple[int, Entry, int]]:
    """Income counts until it is reversed, and spending only if it still stands."""
    reversed_income: dict[int, int] = {}
    for number, entry, is_undone in numbered(sheet.draft.ledger):
        amount = 0 if number in sheet.strays else entry.amounts.get(key, 0)
        if isinstance(entry, Reversal):
            yield number, entry, -reversed_income.pop(entry.of, 0)
        elif not is_undone:
            yield number, entry, amount
        elif amount > 0:
            reversed_income[number] = amount
            yield number, entry, amount
