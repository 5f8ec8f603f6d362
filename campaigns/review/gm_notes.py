from django.db import transaction

from campaigns.models import Seat
from characters.api.rules import tidy_prose
from characters.api.services import RefusedError


def text_of(seat: Seat) -> str:
    note = seat.campaign.gm_notes.filter(character=seat.character).first()
    return note.text if note else ""


@transaction.atomic
def save(seat: Seat, seen: str, text: str) -> None:
    seat.campaign.lock()
    if text_of(seat) not in (tidy_prose(seen), text):
        raise RefusedError(
            "These notes were changed elsewhere while you typed. Save again to replace that version."
        )
    seat.campaign.gm_notes.update_or_create(
        character=seat.character, defaults={"subject": str(seat.character), "text": text}
    )
