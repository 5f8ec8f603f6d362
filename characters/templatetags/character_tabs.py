"""The heading, buttons and tabs at the top of each of a character's pages."""

from django import template
from django.urls import reverse

from characters.character_view import CharacterView
from characters.play.page import play_pages_of

register = template.Library()


@register.filter
def tabs(view: CharacterView) -> list[tuple[str, str]]:
    """The title and address of each page that the reader may open."""

    def address(name: str, *more: str) -> str:
        return reverse(f"characters:{name}", args=[view.character.pk, *more])

    own = [
        (page.title, address(name) if page.has_own_route else address("play-page", name))
        for name, page in play_pages_of(view.character.game).items()
    ]
    play = [("Play", address("play")), *own] if view.access.may_edit else []
    records = [("Ledger", address("ledger")), ("History", address("history"))]
    return [("Sheet", address("sheet")), *play, *(records if view.access.is_insider else [])]
