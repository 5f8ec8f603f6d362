"""Whatever ledger a file can hold must evaluate, print and be played on, however senseless."""

import sys
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from characters.games.starflight.rules.game import STARFLIGHT
from characters.printing.record_sheet import Printout
from characters.rules.files import character_file
from characters.rules.ledger import PlayRefusedError
from tests.characters.games.starflight.rules import oracle
from tests.characters.games.starflight.rules.drafts import item, lisa, load, seeded, trait
from tests.characters.games.starflight.rules.play.tables import PLAY, Table
from tests.characters.games.starflight.rules.test_any_draft import NAMES, Senseless


def any_entry(random):
    skill = random.choice(["dodge", "security", "odd", "dodge.1", "gone", ""])
    row, amount = random.choice(["", "1", "2", "a"]), random.choice([0, "0.01", 1_000_000])
    counter = random.choice(["hp", "nhp", "armor.1", "gone"])
    kinds = {
        "counters": {"losses": {counter: random.number(-9999, 9999)}},
        "retirement": {},
        "reversal": {"of": random.randint(1, 60)},
        "award": {"points": random.number(0), "money": amount, "courses": random.number(0)},
        "spending": {"skill": skill, "points": random.number(1)},
        "training": {"skill": skill, "points": random.number(1), "price": amount},
        "practice": {"skill": skill},
        "purchase": {"item": random.item()},
        "parting": {"item_id": row, "received": amount, "at_profit": random.flag()},
        "handover": {"item_id": row, "money": amount, "paid": random.randint(0, 2)},
        "receipt": {"items": [random.item()], "money": amount, "wear": random.number(0)},
        "treatment": {"item_id": row, "healed": random.number(0)},
        "equipping": {"item_id": row, "equipped": random.flag()},
        "imposition": {"trait": trait(random.choice(["odd", "health", "gone"]), random.number(), id=row)},
        "lifting": {"trait_id": row},
        "birthday": {"stage": random.choice(oracle.STAGES)},
        "ageing": {"stage": random.choice(list(oracle.LATE)), "changes": {skill: random.number()}},
    }
    kind = random.choice(list(kinds))
    at = random.choice(["1900-01-01T00:00:00+23:00", "8999-12-31T23:59:59-23:00"])
    return {"kind": kind} | kinds[kind] | random.sparse(text=random.choice(NAMES), reason="<b>", at=at)


@seeded(80)
@given(st.integers(0, 2**32))
def test_any_ledger_evaluates_prints_and_survives_a_round_trip(seed):
    random = Senseless(seed)
    draft = load(random.file() | {"ledger": [any_entry(random) for _ in range(60)]})
    table = Table(draft)
    printout = Printout(STARFLIGHT, draft, table.sheet)
    assert "<b>" not in printout.render()
    assert STARFLIGHT.outline(draft, table.sheet)
    assert bool(PLAY.checks(table.sheet)) == bool(draft.species)
    again = character_file.read(printout.character_file()).draft
    assert again.ledger == draft.ledger
    assert Table(again).sheet.stats() == table.sheet.stats()
    for act, argument in ((table.damage, 9999), (table.heal, 9999), (table.undo, random.randint(1, 60))):
        with suppress(PlayRefusedError):
            act(argument)


@pytest.mark.parametrize(
    ("entry", "field"),
    [
        ({"kind": "retirement", "at": "0001-01-01T00:00:00+23:00"}, "at"),
        ({"kind": "practice", "skill": "\x00"}, "skill"),
        ({"kind": "counters", "losses": {"hp": 10_000}}, "losses.hp"),
    ],
)
def test_an_entry_that_could_not_be_stored_or_shown_is_refused_by_name(entry, field):
    with pytest.raises(character_file.UnreadableFileError, match=f"ledger.0.{entry['kind']}.{field}"):
        lisa(ledger=[entry])


def calls_to_admit_an_award(rounds):
    ledger = []
    for number in range(rounds):
        ledger += [
            {"kind": "purchase", "item": item(id=f"n{number}")},
            {"kind": "equipping", "item_id": "gone", "equipped": True},
            {"kind": "imposition", "trait": trait("phobic", -1)},
            {"kind": "lifting", "trait_id": "gone"},
            {"kind": "award", "points": 1},
            {"kind": "reversal", "of": len(ledger) + 5},
        ]
    draft, calls = lisa(ledger=ledger), 0

    def count(*_event):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        PLAY.admit(draft, PLAY.award({"points": 1}), as_referee=True)
    finally:
        sys.setprofile(None)
    return calls


def test_twice_the_ledger_is_about_twice_the_work():
    assert calls_to_admit_an_award(600) < 2.5 * calls_to_admit_an_award(300)
