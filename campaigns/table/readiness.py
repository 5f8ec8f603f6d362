"""A reward closes creation, so none goes by default to a PC whose player still has building to do."""

from campaigns.models import State
from characters.api.services import CharacterView


def why_not_ready(view: CharacterView) -> str:
    """Such as “Sent back”. Blank for a PC in play, and for anyone who is not a player's."""
    seat = view.character.seat
    if not seat.is_crew:
        return ""
    if not seat.needs_approval:
        return "" if view.sheet.legal else "Unfinished"
    if seat.state == State.RETURNED and not (seat.approval and seat.creation_closed):
        return "Sent back"
    return "" if seat.approval else "Not approved"


def is_in_play(view: CharacterView) -> bool:
    return view.character.seat.is_crew and not (view.is_gone or why_not_ready(view))
