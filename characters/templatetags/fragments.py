"""The two parts of pages that are worth caching. Their templates see no request, user or CSRF token."""

import sys
from typing import NamedTuple

from django import template
from django.template.loader import render_to_string

from characters.access import Access
from characters.builder.pools import Share
from characters.cache import Cache
from characters.character_view import CharacterView, SheetKey
from characters.rules.figures import Notation, Term

register = template.Library()


class SheetFragmentKey(NamedTuple):
    shown: SheetKey
    working: SheetKey
    access: Access
    is_in_play: bool


class PoolRowKey(NamedTuple):
    name: str
    text: str
    bounds: tuple[int, int, int]
    words: tuple[str, ...]
    figure: tuple[str, Notation, tuple[Term, ...]] | None


_sheets: Cache[SheetFragmentKey, str] = Cache(6_000_000, sys.getsizeof)
_pool_rows: Cache[PoolRowKey, str] = Cache(2_000_000, sys.getsizeof)


@register.simple_tag
def cached_sheet(view: CharacterView) -> str:
    key = SheetFragmentKey(view.key, view.working.key, view.access, view.is_in_play)
    context = {"view": view, "sheet": view.sheet, "draft": view.draft}
    return _sheets.get_or_set(key, lambda: render_to_string(view.character.game.sheet_template, context))


@register.simple_tag
def pool_row(share: Share, place: str, role: str) -> str:
    def render() -> str:
        return render_to_string(
            "characters/builder/_share.html", {"share": share, "place": place, "role": role}
        )

    control, figure = share.control, share.figure
    if control.has_notes:
        return render()
    key = PoolRowKey(
        control.name,
        control.text,
        control.bounds,
        (control.label, place, role * share.suits_role, share.hint, share.about, share.remove_action),
        (figure.label, figure.notation, tuple(figure.terms)) if figure else None,
    )
    return _pool_rows.get_or_set(key, render)
