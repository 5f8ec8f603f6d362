"""Handing out awards, and taking them back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.db import transaction

from campaigns.models import Membership
from characters import playing
from characters.errors import RefusedError
from characters.reading import Reading
from characters.rules.ledger import Entry, PlayRefusedError, in_effect

RECENT = 20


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
            playing.record(reading.character, gm.user, operation, lambda _reading: award, reason)
        except (RefusedError, PlayRefusedError) as refusal:
            raise RefusedError(f"{reading.character}: {refusal}") from None


def recent(crew: Iterable[Reading]) -> list[list[Share]]:
    """The rewards still in effect, newest first, with those that were given together in one list."""
    batches = defaultdict(list)
    for reading in crew:
        rows = {row.number: row for row in reading.character.ledger.all()}
        for number, entry in in_effect(reading.draft.ledger):
            if entry.is_reward and number > reading.character.seat.outside_entries:
                row = rows[number]
                batches[row.operation or row.pk].append((row.pk, Share(reading, number, entry)))
    newest_first = sorted(batches.values(), key=lambda batch: batch[0][0], reverse=True)
    return [[share for _pk, share in batch] for batch in newest_first[:RECENT]]


@transaction.atomic
def reverse(gm: Membership, shares: Iterable[Share]) -> list[str]:
    """Returns the debts of those who had already spent theirs."""
    debts = []
    for reading, number, _entry in shares:
        character = reading.character
        playing.undo(character, gm.user, f"reversal:{number}", number)
        after = Reading.in_play(character, reading.access)
        balances = character.game.play.balances(after.draft, after.sheet).values()
        debts += [f"{character} is in debt: {each.label} {each}." for each in balances if each.value < 0]
    return debts
