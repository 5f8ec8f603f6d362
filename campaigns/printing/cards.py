"""NPC cards, several to a page."""

from collections.abc import Sequence
from itertools import zip_longest

from django.template.loader import render_to_string

from campaigns.models import Campaign, Membership
from campaigns.roster.board import crew_of
from characters.character_view import Reading
from characters.printing import typefaces
from characters.printing.document import Document, filename, picture_url


def npcs_for(member: Membership) -> list[Reading]:
    return [reading for reading in crew_of(member) if reading.character.seat.is_npc]


def cards_document(campaign: Campaign, npcs: Sequence[Reading]) -> Document:
    cards = [
        {
            "name": reading.draft.title,
            "is_plain": not set(reading.draft.title) <= typefaces.letters_in(typefaces.DISPLAY),
            "sheet": reading.sheet,
            "outline": campaign.game.outline(reading.draft, reading.sheet),
            "portrait_url": picture_url(reading.description.portrait_jpeg),
        }
        for reading in npcs
    ]
    context = {"campaign": campaign, "pairs": list(zip_longest(cards[::2], cards[1::2]))}
    page = render_to_string("print/cards.html", context)
    return Document(f"{campaign.name} · NPC cards", filename(campaign.name, "npc cards.pdf"), [page])
