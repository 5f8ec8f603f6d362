"""The tabs of a character's pages, and the pages under More."""

from typing import NamedTuple

from django import template
from django.urls import reverse

from characters.character_view import CharacterView
from characters.play.page import play_pages_of
from characters.table_rules import table_rules

register = template.Library()


class CharacterPages(NamedTuple):
    """Each is an address by its title."""

    tabs: dict[str, str]
    more: dict[str, str]


@register.filter
def pages(view: CharacterView) -> CharacterPages:
    """Those that the reader may open."""

    def address(name: str, *more: str) -> str:
        return reverse(f"characters:{name}", args=[view.character.pk, *more])

    tabs = {"Sheet": address("sheet")}
    more: dict[str, str] = {}
    if view.access.may_play:
        tabs = {"Play": address("play"), **tabs}
    if view.access.may_edit:
        for name, page in play_pages_of(view.character.game).items():
            place = tabs if page.is_tab else more
            place[page.title] = address(name) if page.has_own_route else address("play-page", name)
    if view.access.may_play:
        tabs |= table_rules().tabs(view.character)
    if view.access.is_insider:
        more["History"] = address("history")
    if view.access.may_edit:
        more["Edit"] = view.next_step_url
    return CharacterPages(tabs, more | {"Print": address("print")})
