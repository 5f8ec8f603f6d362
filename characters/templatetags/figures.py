"""Figures that open to show their terms.

A page draws a hundred, so these are f-strings: templates and `format_html` take several times as long.
Every piece of text goes through `escape`.
"""

from functools import lru_cache
from html import escape

from django import template
from django.utils.safestring import SafeString
from django.utils.text import slugify

from characters.rules.figures import Figure

register = template.Library()

_slug = lru_cache(maxsize=2_000)(slugify)


@register.simple_tag
def terms(figure: Figure) -> SafeString:
    rows = "".join([f"<span>{_pair(label, value)}</span>" for label, value in figure.shown_terms()])
    return SafeString(f'<span class="terms"><b>{_pair(figure.label, str(figure))}</b>{rows}</span>')


@register.simple_tag
def figure(figure: Figure, place: str) -> SafeString:
    """The value alone. `place` must tell it from any other figure of that name on the page."""
    content = f'<span class="visually-hidden">{escape(figure.label)} </span>{escape(str(figure))}'
    return _opener(figure, place, "figure", content)


@register.simple_tag
def tile(figure: Figure, place: str) -> SafeString:
    content = f"<span>{escape(figure.short_label)}</span> <b>{escape(str(figure))}</b>"
    return _opener(figure, place, "tile", content)


def _pair(label: str, value: str) -> str:
    return f"<span>{escape(label)}</span> <span>{escape(value)}</span>"


def _opener(figure: Figure, place: str, style: str, content: str) -> SafeString:
    target = escape(f"why.{place}.{_slug(figure.label)}")
    return SafeString(
        f'<button type="button" class="{style}" popovertarget="{target}">{content}</button>'
        f'<span class="explanation" id="{target}" popover>{terms(figure)}</span>'
    )
