"""Figures that open to show their terms."""

import re
from functools import cache, lru_cache

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.text import slugify

from characters.rules.figures import Figure, noun_for
from characters.rules.installed import GAMES

register = template.Library()

TERMS = {term: meaning for game in GAMES.values() for term, meaning in game.terms.items()}
A_TERM = re.compile(rf"\b({'|'.join(TERMS)})\b")

_slug = lru_cache(maxsize=2_000)(slugify)


@register.filter
def noun(count: int, plural: str) -> str:
    return noun_for(count, plural)


@register.simple_tag
def terms(figure: Figure) -> SafeString:
    rows = format_html_join("", "<span><span>{}</span> <span>{}</span></span>", figure.shown_terms())
    return format_html(
        '<span class="terms"><b><span>{}</span> <span>{}</span></b>{}</span>', figure.label, figure, rows
    )


@register.simple_tag
def figure(figure: Figure, place: str) -> SafeString:
    """The value alone. `place` must tell it from any other figure of that name on the page."""
    content = format_html('<span class="visually-hidden">{} </span>{}', figure.label, figure)
    return _opener(figure, place, "figure", content)


@register.simple_tag
def tile(figure: Figure, place: str) -> SafeString:
    return _opener(
        figure, place, "tile", format_html("<span>{}</span> <b>{}</b>", figure.short_label, figure)
    )


@register.filter
@lru_cache(maxsize=500)
def explained(text: str) -> SafeString:
    """Each abbreviation in it opens to its meaning, which `meanings` puts on the page."""
    button = '<button type="button" class="term" popovertarget="term.{0}">{0}</button>'
    parts = enumerate(A_TERM.split(text))
    return format_html_join("", "{}", ([format_html(button, part) if n % 2 else part] for n, part in parts))


@register.simple_tag
@cache
def meanings() -> SafeString:
    return format_html_join(
        "", '<span class="explanation meaning" id="term.{}" popover>{}</span>', TERMS.items()
    )


def _opener(figure: Figure, place: str, style: str, content: SafeString) -> SafeString:
    meaning = TERMS.get(figure.short_label)
    return format_html(
        '<button type="button" class="{style}" popovertarget="{target}">{content}</button>'
        '<span class="explanation" id="{target}" popover>{terms}{meaning}</span>',
        style=style,
        target=f"why.{place}.{_slug(figure.label)}",
        content=content,
        meaning=format_html('<span class="meaning">{}</span>', meaning) if meaning else "",
        terms=terms(figure),
    )
