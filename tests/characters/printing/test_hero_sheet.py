"""What is particular to a hero's paper."""

import json

from characters.printing.record_sheet import Paper, as_pdf
from characters.rules.installed import GAMES
from tests.characters.printing.printouts import printout
from tests.pdf_tools import page_texts


def sefa():
    return json.loads(GAMES["hero"].sample())


def test_the_ledger_adds_up_experience_and_silver():
    silver = printout(sefa()).sheet.figures["money"].value
    ledger = [
        {"kind": "award", "experience": 5, "text": "Found the ford"},
        {"kind": "purchase", "item": {"name": "Rope", "price": 3}, "text": "Bought rope"},
    ]
    text = " ".join(page_texts(as_pdf(printout(sefa() | {"ledger": ledger}), Paper.A4)))
    assert f"At creation 0 {silver} 1 Found the ford +5 2 Bought rope -3 On the sheet 5 {silver - 3}" in text


def test_weapons_and_talents_stay_on_the_front_of_a_crowded_sheet():
    content = sefa()
    club = {"name": "Club", "kind": "weapon", "price": 0, "damage": "3d6 normal"}
    content["build"]["equipment"] += [club] * 8
    content["build"]["abilities"] += [{"ability": "knowledge", "subject": f"Isle {n}"} for n in range(20)]
    front = page_texts(as_pdf(printout(content), Paper.LETTER))[0]
    assert front.count("Isle") < 20
    assert (front.count("Club"), "Perfect Pitch" in front) == (8, True)
