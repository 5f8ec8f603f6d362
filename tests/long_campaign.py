"""Ledgers as a year of play leaves them."""

from itertools import count, islice

from characters.games.starflight.rules.game import STARFLIGHT
from characters.services import revisions
from tests.characters.any_draft import sample

VITA_KITS = "11"  # the row of Lisa's kit


def evenings():
    """Twenty entries each, of which a quarter last."""
    lisa = sample(STARFLIGHT)
    kit = next(item for item in lisa.build.equipment if item.id == VITA_KITS).model_dump(mode="json")
    skills = [key for key in lisa.rulebook.group_of_skill if lisa.build.skills.get(key, 0) < 20]
    layers = [
        {"counter": key, "maximum": most} for key, most in (("shield.6", 100), ("armor.5", 50), ("hp", 60))
    ]
    hit = {"kind": "counters", "losses": {"shield.6": 9}, "hit": {"amount": 9, "through": layers}}
    for evening in count():
        entries = [
            {"kind": "award", "points": 2, "money": "2.00", "reason": "Saved the ship"},
            {"kind": "spending", "skill": skills[evening % len(skills)], "points": 1},
            {"kind": "purchase", "item": kit | {"quantity": 1}},
            {"kind": "parting", "item_id": VITA_KITS},
            {"kind": "award", "money": "1.00"},
            *[hit] * 12,
            {"kind": "reversal", "of": 20 * evening + 17},
            {"kind": "equipping", "item_id": "7", "equipped": bool(evening % 2)},
            {"kind": "counters", "losses": {"shield.6": -99}},
        ]
        yield from ({"text": f"Evening {evening}: {each['kind']}", "by": "gm"} | each for each in entries)


def play_on(character, length):
    """Gives a copy of Lisa that has no ledger a long one, far faster than tapping would."""
    entries = STARFLIGHT.entry_list.validate_python(list(islice(evenings(), length)))
    with revisions.editing(character, character.owner) as edit:
        rows = character.ledger
        rows.bulk_create(
            rows.model(character=character, number=number, content=entry.model_dump(mode="json"))
            for number, entry in enumerate(entries, 1)
        )
        character.ledger_length = length
        edit.touch()
