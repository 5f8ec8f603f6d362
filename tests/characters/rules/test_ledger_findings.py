from types import SimpleNamespace

import pytest

from characters.games.starflight.rules.game import STARFLIGHT
from characters.printing.record_sheet import Printout
from tests.characters.games.starflight.rules.drafts import lisa
from tests.characters.play.actions import words

AWARD = {"kind": "award", "points": 5}
REVERSAL = {"kind": "reversal", "of": 1}


def spending(points):
    return {"kind": "spending", "skill": "dodge", "points": points}


def using(quantity):
    return {"kind": "parting", "item_id": "11", "quantity": quantity}  # Lisa has three Vita Kits


@pytest.mark.parametrize(
    ("ledger", "expected"),
    [
        ([AWARD, spending(5)], []),
        ([AWARD, spending(6)], [("overspent-in-play", "error")]),
        ([AWARD, spending(6), AWARD], []),
        ([AWARD, spending(5), REVERSAL], [("in-debt", "advice")]),
        ([AWARD, REVERSAL, spending(5)], [("overspent-in-play", "error")]),
        ([using(3)], []),
        ([using(4)], [("ledger-stray", "error")]),
    ],
)
def test_a_debt_or_a_stray_entry_is_a_break_unless_a_reversal_made_it(ledger, expected):
    findings = STARFLIGHT.evaluate(lisa(ledger=ledger)).findings
    assert [(each.code, each.level) for each in findings if each.is_about_ledger] == expected


def test_the_printed_ledger_marks_a_stray_entry_and_adds_up_without_it():
    ledger = [
        {"kind": "award", "money": "2", "text": "Pay"},
        {"kind": "parting", "item_id": "gone", "received": "3", "text": "Sold a ghost"},
    ]
    draft = lisa(ledger=ledger)
    page = Printout(STARFLIGHT, draft, STARFLIGHT.evaluate(draft)).render()
    expected = "At creation 0 3.64 0 1 Pay +2.00 2 Does not count: Sold a ghost On the sheet 0 5.64 0"
    assert expected in words(SimpleNamespace(text=page))
