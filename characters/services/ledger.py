"""The one path by which a ledger grows."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from django.utils import timezone

from characters import signals
from characters.access import Access, access_policy
from characters.character_view import CharacterView
from characters.models import Character
from characters.rules.comparison import Comparison
from characters.rules.ledger import CounterChange, Entry, Reversal, reversal_of
from characters.rules.schema import LINE_LENGTH
from characters.services.errors import RefusedError, require_confirmation
from characters.services.revisions import editing
from characters.users import User

Maker = Callable[[CharacterView], Entry]


def record(
    character: Character,
    author: User,
    operation: str,
    make: Maker,
    reason: str = "",
    *,
    access: Access | None = None,
) -> int:
    """Add the entry that `make` gives for the character as it stands under the lock, and return its number.

    So two people who change one counter both count, and an `operation` that is sent twice applies once.
    A caller that has itself decided what the author may do gives that `access`.
    """
    with editing(character, author) as edit:
        if operation and (applied := character.ledger.filter(operation=operation).first()):
            return applied.number
        access = access or access_policy().access(author, character)
        if not (access and access.may_play):
            raise RefusedError(f"You may no longer change {character}.")
        view = CharacterView.in_play(character, access)
        entry = make(view).model_copy(
            update={
                "by": str(author)[:LINE_LENGTH],
                "by_gm": access.is_gm,
                "at": timezone.now(),
                "reason": reason,
            }
        )
        entry = type(entry).model_validate(entry.model_dump())  # what is stored must always load
        character.game.play.admit(view.draft, entry, as_referee=access.is_referee)
        signals.pre_entry.send(Character, view=view, author=author, entry=entry)
        character.ledger_length += 1
        character.ledger.create(
            number=character.ledger_length, content=entry.model_dump(mode="json"), operation=operation
        )
        played = view.draft.with_ledger(view.draft.ledger.plus(entry))
        edit.roll_secret_dice(played)
        edit.touch()
        signals.post_entry.send(Character, character=character, author=author, played=played)
        return character.ledger_length


def undo(character: Character, author: User, operation: str, number: int, reason: str = "") -> int:
    return record(character, author, operation, lambda view: reversal(view, number), reason)


def reversal(view: CharacterView, number: int) -> Entry:
    return reversal_of(view.draft.ledger, number, as_referee=view.access.is_referee)


def confirmed_reversal(view: CharacterView, number: int, confirmation: str) -> Entry:
    require_confirmation(warnings_of_undoing(view, number), confirmation)
    return reversal(view, number)


def warnings_of_undoing(view: CharacterView, number: int) -> list[str]:
    """Undoing damage is meant to change the character's condition, so it has none."""
    entry = reversal(view, number)
    if isinstance(view.draft.ledger[number - 1], CounterChange):
        return []
    return foresee(view, entry).warnings


def may_undo(access: Access, entry: Entry) -> bool:
    return (
        access.may_edit and not isinstance(entry, Reversal) and (access.is_referee or not entry.needs_referee)
    )


def is_own_tap(view: CharacterView, number: int, user: User) -> bool:
    """Whether it is damage or healing that this player entered, which is all that a borrower undoes."""
    entry = view.draft.ledger[number - 1] if 0 < number <= len(view.draft.ledger) else None
    return isinstance(entry, CounterChange) and not entry.by_gm and entry.by == str(user)[:LINE_LENGTH]


def latest_to_undo(view: CharacterView, kinds: Collection[str], user: User) -> tuple[int, Entry] | None:
    latest = view.draft.progress.latest
    if number := max((latest[kind].number for kind in kinds if kind in latest), default=0):
        entry = view.draft.ledger[number - 1]
        is_borrowers = view.access.is_borrowed and is_own_tap(view, number, user)
        return (number, entry) if is_borrowers or may_undo(view.access, entry) else None
    return None


def has_applied(character: Character, operation: str) -> bool:
    return character.ledger.filter(operation=operation).exists()


class Forecast(NamedTuple):
    text: str
    comparison: Comparison

    @property
    def warnings(self) -> list[str]:
        return [*self.comparison.warnings, *(finding.in_full for finding in self.comparison.violations)]

    @property
    def advice(self) -> list[str]:
        before, after = self.comparison.before, self.comparison.after
        return [finding.message for finding in after.advice if finding not in before.findings]


def foresee(view: CharacterView, entry: Entry) -> Forecast:
    """What recording an entry would do, or the refusal that it would meet. Nothing is stored."""
    game, draft = view.character.game, view.draft
    game.play.admit(draft, entry, as_referee=view.access.is_referee)
    after = game.evaluate(draft.with_ledger(draft.ledger.plus(entry)))
    return Forecast(entry.text, Comparison(game, game.evaluate(draft), after))
