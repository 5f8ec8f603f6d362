"""NPC cards, several to a page."""

from collections.abc import Sequence
from itertools import zip_longest

from django.template.loader import render_to_string

from campaigns.models import Campaign, Membership
from campaigns.roster.board import crew_of
from characters.api.printing import Document, filename, portrait_of, typefaces
from characters.api.services import CharacterView


def npcs_for(member: Membership) -> list[CharacterView]:
    return [view for view in crew_of(member) if view.character.seat.is_npc]


def cards_document(campaign: Campaign, npcs: Sequence[CharacterView]) -> Document:
    cards = [
        {
            "name": view.draft.title,
            "is_plain": not set(view.draft.title) <= typefaces.letters_in(typefaces.DISPLAY),
            "sheet": view.sheet,
            "outline": campaign.game.outline(view.draft, view.sheet),
            "portrait_url": portrait_of(
                campaign.game, view.draft, view.description.portrait_jpeg, on_paper=True
            ),
        }
        for view in npcs
    ]
    context = {"campaign": campaign, "pairs": list(zip_longest(cards[::2], cards[1::2]))}
    page = render_to_string("print/cards.html", context)
    return Document(f"{campaign.name} · NPC cards", filename(campaign.name, "npc cards.pdf"), [page])
