"""Handing out awards, and taking them back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.db import transaction

from campaigns.models import Membership
from campaigns.review.ledgers import outside_numbers
from characters.character_view import Reading
from characters.rules.ledger import Entry, PlayRefusedError
from characters.rules.progress import REWARDS_REMEMBERED
from characters.services import ledger as ledger_service
from characters.services.errors import RefusedError, require_confirmation


class Share(NamedTuple):
    """One character's part in an award."""

    reading: Reading
    number: int
    entry: Entry

    @property
    def key(self) -> str:
        return f"{self.reading.character.pk}.{self.number}"


@transaction.atomic
def give(
    gm: Membership, operation: str, recipients: Iterable[Reading], amounts: Mapping[str, int], reason: str
) -> None:
    """To all of them or to none."""
    award = gm.campaign.game.play.award(amounts)
    for reading in recipients:
        try:
            ledger_service.record(reading.character, gm.user, operation, lambda _reading: award, reason)
        except (RefusedError, PlayRefusedError) as refusal:
            raise RefusedError(f"{reading.character}: {refusal}") from None


def recent(crew: Iterable[Reading]) -> list[list[Share]]:
    """The rewards still in effect, newest first, with those that were given together in one list."""
    batches = defaultdict(list)
    for reading in crew:
        numbers = set(reading.draft.progress.rewards) - outside_numbers(reading.character.seat)
        for row in reading.character.ledger.filter(number__in=numbers):
            [entry] = reading.character.game.entry_list.validate_python([row.content])
            batches[row.operation or row.pk].append((row.pk, Share(reading, row.number, entry)))
    newest_first = sorted(batches.values(), key=lambda batch: batch[0][0], reverse=True)
    return [[share for _pk, share in batch] for batch in newest_first[:REWARDS_REMEMBERED]]


@transaction.atomic
def reverse(gm: Membership, shares: Iterable[Share], confirmation: str) -> None:
    """For all of them or for none. The debts of those who have already spent theirs are said first."""
    gm.campaign.lock()
    warnings = []
    for reading, number, _entry in shares:
        character = reading.character
        warnings += [f"{character}: {each}" for each in ledger_service.warnings_of_undoing(reading, number)]
        ledger_service.undo(character, gm.user, f"reversal:{number}", number)
    require_confirmation(warnings, confirmation)
