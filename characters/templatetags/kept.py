"""Parts of pages that are costly to draw, and drawn alike again and again."""

import sys
from typing import Any

from django import template
from django.template.loader import render_to_string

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
