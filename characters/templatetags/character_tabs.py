"""The heading, buttons and tabs at the top of each of a character's pages."""

from django import template
from django.urls import reverse

from characters.character_view import Reading
from characters.play.page import play_pages_of

register = template.Library()


@register.filter
def tabs(reading: Reading) -> list[tuple[str, str]]:
    """The title and address of each page that the reader may open."""

    def address(name: str, *more: str) -> str:
        return reverse(f"characters:{name}", args=[reading.character.pk, *more])

    own = [
        (page.title, address(name) if page.has_own_route else address("play-page", name))
        for name, page in play_pages_of(reading.character.game).items()
    ]
    play = [("Play", address("play")), *own] if reading.access.may_edit else []
    records = [("Ledger", address("ledger")), ("History", address("history"))]
    return [("Sheet", address("sheet")), *play, *(records if reading.access.is_insider else [])]
