"""What a build and its ledger can leave wrong between them."""

from collections.abc import Iterator
from typing import cast

from characters.rules.findings import LEDGER_FIELD, Finding, error
from characters.rules.ledger_findings import check_debts
from characters.rules.plain_kit import check_strays
from .draft import Draft
from .entries import AWARD_KINDS
from .equipment import free_lightsaber_row
from .sheet import Sheet

WHERE = ("equipment", LEDGER_FIELD)


def check_ledger(sheet: Sheet) -> Iterator[Finding]:
    progress = cast(Draft, sheet.draft).progress
    if progress.last_instalment and (not sheet.deal or sheet.deal.balance.value < 0):
        detail = f"That is {progress.last_instalment}. Undo it in the ledger, or keep the ship as it was."
        yield error(
            "ledger-ship-overpaid", "Play has paid more on a ship than is owed.", *WHERE, detail=detail
        )
    if progress.free_lightsaber and not sheet.career.jedi_level():
        detail = f"That is {progress.free_lightsaber}. Undo it in the ledger, or keep a Jedi level."
        yield error("ledger-free-lightsaber", "Only a Jedi has a lightsaber free.", *WHERE, detail=detail)
    if sale := progress.emptied_for_money.get(free_lightsaber_row(sheet.career) or ""):
        detail = f"That is {sale}. Undo it in the ledger, or change the build back."
        yield error(
            "ledger-sold-lightsaber", "A free lightsaber has gone as if paid for.", *WHERE, detail=detail
        )
    yield from check_strays(sheet, WHERE[0], *AWARD_KINDS)
    yield from check_debts(sheet, dict.fromkeys(AWARD_KINDS, WHERE[0]))
