"""What a build and its ledger can leave wrong between them."""

from collections.abc import Iterator

from characters.rules.findings import LEDGER_FIELD, Finding, error
from characters.rules.ledger import in_effect
from characters.rules.ledger_findings import check_debts, named
from characters.rules.sith_war.entries import AWARD_KINDS, Payment, Purchase
from characters.rules.sith_war.equipment import LIGHTSABER
from characters.rules.sith_war.sheet import Sheet

WHERE = ("equipment", LEDGER_FIELD)


def check_ledger(sheet: Sheet) -> Iterator[Finding]:
    entries = list(in_effect(sheet.draft.ledger))
    instalments = [(number, each) for number, each in entries if isinstance(each, Payment) and each.for_ship]
    if instalments and (not sheet.deal or sheet.deal.balance.value < 0):
        detail = f"That is {named(instalments)}. Undo it in the ledger, or keep the ship as it was."
        yield error(
            "ledger-ship-overpaid", "Play has paid more on a ship than is owed.", *WHERE, detail=detail
        )
    gifts = [
        (number, each)
        for number, each in entries
        if isinstance(each, Purchase) and each.item.key == LIGHTSABER and each.item.price and not each.credits
    ]
    if gifts and not sheet.career.jedi_level():
        detail = f"That is {named(gifts)}. Undo it in the ledger, or keep a Jedi level."
        yield error("ledger-free-lightsaber", "Only a Jedi has a lightsaber free.", *WHERE, detail=detail)
    yield from check_debts(sheet, dict.fromkeys(AWARD_KINDS, WHERE[0]))
