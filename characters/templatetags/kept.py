"""Parts of pages that are costly to draw, and drawn alike again and again."""

import sys
from html import escape
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from characters.keeping import Kept

register = template.Library()

MAX_BYTES = 8_000_000
_fragments: Kept[str] = Kept(MAX_BYTES, sys.getsizeof)


@register.simple_tag
def kept(name: str, *inputs: object, **values: Any) -> str:
    """Includes a template that sees `values` alone: no request, user, CSRF token or message.

    It is drawn once for each `repr` of the values. Where that does not spell them out, pass `inputs` that do.
    """
    return _fragments.get_or_make((name, inputs or values), lambda: render_to_string(name, values))


@register.simple_tag(takes_context=True)
def part(context: template.Context, element_id: str, name: str, *inputs: object, **values: Any) -> str:
    """A kept template that draws one element of a builder page. A browser that has it already gets a stub.

    The values, or else the inputs, are compared with the last drawing's, so they must be no part of a draft.
    """
    if context["drawing"].repeats(element_id, (name, inputs or values)):
        return SafeString(f'<template data-unchanged="{escape(element_id)}"></template>')
    return kept(name, *inputs, **values)
