"""What a campaign makes of its characters' ledgers."""

from collections.abc import Iterator

from campaigns.activity import announce_about
from campaigns.models import Seat
from campaigns.seats import editing_seat
from characters.http import User
from characters.models import Character
from characters.rules.base import Draft
from characters.rules.findings import Finding, error
from characters.rules.ledger import CounterChange, Entry, Reversal, has_rewards


def note_entry(seat: Seat, author: User, played: Draft) -> None:
    entry = played.ledger[-1]
    subject = played.ledger[entry.of - 1] if isinstance(entry, Reversal) else entry
    if subject.is_reward:
        seat.creation_closed = has_rewards(played.ledger)
        seat.save(update_fields=["creation_closed"])
    if not isinstance(subject, CounterChange):  # a fight would drown the feed
        verb = "recorded" if subject is entry else "undid"
        announce_about(seat, author, f"{verb} “{subject.title}” for {played.title}", gm_only=seat.is_npc)


def set_creation_closed(character: Character, gm: User, *, closed: bool) -> None:
    with editing_seat(character, gm) as (edit, seat):
        seat.creation_closed = closed
        seat.save()
        edit.touch()
        announce_about(seat, gm, f"{'closed' if closed else 'reopened'} the creation of {character}")


def outside_play(seat: Seat) -> list[Entry]:
    """What still lasts of the ledger that the character came in with."""
    if not seat.outside_entries:
        return []
    ledger = seat.character.draft(played=True).ledger
    return seat.campaign.game.play.lasting_entries(ledger, seat.outside_entries)


def findings(seat: Seat) -> Iterator[Finding]:
    """What was awarded or bought before a character came in was never this GM's to grant."""
    game = seat.campaign.game
    if entries := outside_play(seat):
        totals = [
            f"{kind.shown(gained)} {kind.label}"
            for kind in game.play.award_kinds
            if (gained := sum(max(entry.amounts.get(kind.key, 0), 0) for entry in entries))
        ]
        gains = f", bringing in {', '.join(totals)}" if totals else ""
        count = "1 lasting entry" if len(entries) == 1 else f"{len(entries)} lasting entries"
        message = f"The ledger has {count} from before it was brought in{gains}. Only a GM can allow that."
        yield error("played-elsewhere", message, game.hero_levels.step, "ledger")
