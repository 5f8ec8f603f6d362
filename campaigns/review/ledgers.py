"""What a campaign makes of its characters' ledgers."""

from collections.abc import Hashable, Sequence
from threading import Lock

from cachetools import LRUCache, cached
from django.template.defaultfilters import pluralize

from campaigns.activity import deeds
from campaigns.activity.feed import announce_about
from campaigns.models import Seat
from campaigns.seats import editing_seat
from characters.api.rules import LEDGER_FIELD, Draft, Entry, Finding, Reversal, error, numbered
from characters.api.services import User
from characters.models import Character


def note_entry(seat: Seat, author: User, played: Draft) -> None:
    entry = played.ledger[-1]
    subject = played.ledger[entry.of - 1] if isinstance(entry, Reversal) else entry
    if subject.is_reward:
        # A reversal may reopen creation, and never closes it.
        seat.creation_closed = bool(played.progress.rewards) and (subject is entry or seat.creation_closed)
        seat.save(update_fields=["creation_closed"])
    deeds.note_entry(seat, author, played)


def set_creation_closed(character: Character, gm: User, *, closed: bool) -> None:
    with editing_seat(character, gm) as (edit, seat):
        seat.creation_closed = closed
        seat.save()
        edit.touch()
        announce_about(seat, gm, f"{'closed' if closed else 'reopened'} the creation of {character}")


def outside_numbers(seat: Seat) -> set[int]:
    """Of the entries that were made while the character was not in this campaign."""
    numbers = set(range(1, seat.outside_entries + 1))
    for stay in seat.campaign.stays.filter(character=seat.pk) if numbers else ():
        numbers -= set(range(stay.outside_entries + 1, stay.ledger_length + 1))
    return numbers


def outside_play(seat: Seat, entries: Sequence[Entry]) -> list[Entry]:
    """What was done elsewhere and still lasts, and what was done here and undone elsewhere."""
    if not entries or not (outside := outside_numbers(seat)):
        return []
    ledger = list(entries)

    def matters(entry: Entry) -> bool:
        if not isinstance(entry, Reversal):
            return not entry.is_passing
        if entry.of in outside or entry.of > seat.outside_entries:
            return False
        return ledger[entry.of - 1].needs_referee or not ledger[entry.of - 1].is_passing

    return [
        entry
        for number, entry, is_undone in numbered(ledger)
        if number in outside and not is_undone and matters(entry)
    ]


def _outside_key(seat: Seat, draft: Draft) -> Hashable:
    """Once the character is in, only an undo can change the answer."""
    if not (length := min(seat.outside_entries, len(draft.ledger))):
        return None
    stays = seat.campaign.stays.filter(character=seat.pk).count()
    return seat.pk, seat.campaign_id, length, stays, draft.progress.last_reversal


@cached(LRUCache(1_000), key=_outside_key, lock=Lock())
def findings(seat: Seat, draft: Draft) -> list[Finding]:
    """What was awarded, bought or undone elsewhere was never this GM's to grant."""
    game = seat.campaign.game
    if entries := outside_play(seat, draft.ledger):
        totals = [
            kind.in_words(gained)
            for kind in game.play.award_kinds
            if (gained := sum(max(entry.amounts.get(kind.key, 0), 0) for entry in entries))
        ]
        gains = f", bringing in {', '.join(totals)}" if totals else ""
        undone = sum(isinstance(entry, Reversal) for entry in entries)
        made = len(entries) - undone
        count = f"{made} lasting entr{pluralize(made, 'y,ies')}"
        parts = [
            f"The ledger has {count} from before it was brought in{gains}." * bool(made),
            f"While it was away, its player undid {undone} of this campaign's entries." * bool(undone),
            "Only a GM can allow that.",
        ]
        message = " ".join(filter(None, parts))
        return [error("played-elsewhere", message, game.hero_levels.step, LEDGER_FIELD)]
    return []
