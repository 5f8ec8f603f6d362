"""The one path by which a ledger grows."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from django.utils import timezone

from characters.errors import RefusedError
from characters.http import User
from characters.models import Character
from characters.policy import policy
from characters.reading import Reading
from characters.rules.differences import Change
from characters.rules.ledger import Entry, PlayRefusedError, in_effect, reversal_of
from characters.rules.schema import LINE_LENGTH
from characters.writing import editing, rolls_for

Maker = Callable[[Reading], Entry]


def record(character: Character, author: User, operation: str, make: Maker, reason: str = "") -> int:
    """Add the entry that `make` gives for the character as it stands under the lock, and return its number.

    So two people who change one counter both count, and an `operation` that is sent twice applies once.
    """
    with editing(character, author) as edit:
        if operation and (applied := character.ledger.filter(operation=operation).first()):
            return applied.number
        if not (access := policy().access(author, character)) or not access.may_edit:
            raise RefusedError(f"You may no longer change {character}.")
        reading = Reading.in_play(character, access)
        entry = make(reading).model_copy(
            update={"by": str(author)[:LINE_LENGTH], "at": timezone.now(), "reason": reason}
        )
        entry = type(entry).model_validate(entry.model_dump())  # what is stored must always load
        character.game.play.admit(reading.draft, entry, as_referee=access.is_referee)
        character.ledger_length += 1
        character.ledger.create(
            number=character.ledger_length, content=entry.model_dump(mode="json"), operation=operation
        )
        played = reading.draft.model_copy(update={"ledger": [*reading.draft.ledger, entry]})
        for request in character.game.dice(played):
            if request.secret and not rolls_for(character, request).exists():
                edit.roll(request)
        edit.touch()
        policy().hooks.on_play(character, author, played)
        return character.ledger_length


def undo(character: Character, author: User, operation: str, number: int, reason: str = "") -> int:
    return record(character, author, operation, lambda reading: reversal(reading, number), reason)


def reversal(reading: Reading, number: int) -> Entry:
    return reversal_of(reading.draft.ledger, number, as_referee=reading.access.is_referee)


def may_undo(reading: Reading, number: int) -> bool:
    try:
        reversal(reading, number)
    except PlayRefusedError:
        return False
    return True


def latest_to_undo(reading: Reading, kinds: Collection[str]) -> tuple[int, Entry] | None:
    alike = [(number, entry) for number, entry in in_effect(reading.draft.ledger) if entry.kind in kinds]
    return alike[-1] if alike and may_undo(reading, alike[-1][0]) else None


def has_applied(character: Character, operation: str) -> bool:
    return character.ledger.filter(operation=operation).exists()


class Forecast(NamedTuple):
    text: str
    changes: list[Change]
    warnings: list[str]


def foresee(reading: Reading, entry: Entry) -> Forecast:
    """What recording an entry would do, or the refusal that it would meet. Nothing is stored."""
    game, draft = reading.character.game, reading.draft
    game.play.admit(draft, entry, as_referee=reading.access.is_referee)
    before = game.evaluate(draft)
    after = game.evaluate(draft.model_copy(update={"ledger": [*draft.ledger, entry]}))
    changes = [
        Change(figure.short_label, str(old), str(figure))
        for key, figure in after.figures.items()
        if (old := before.figures.get(key)) and old.value != figure.value
    ]
    warnings = [finding.message for finding in after.findings if finding not in before.findings]
    return Forecast(entry.text, changes, warnings)
