"""A page may have seventy steppers, so they are f-strings, as figures are. All text goes through `escape`."""

from html import escape
from typing import cast

from django import template
from django.utils.safestring import SafeString

from characters.builder.controls import Control
from characters.builder.fields import WholeField

register = template.Library()


@register.simple_tag
def stepper(control: Control) -> SafeString:
    name, label, field = escape(control.name), escape(control.label), cast(WholeField, control.form_field)
    bounds = f'data-stride="{field.stride}" data-least="{field.least}" data-most="{field.most}"'
    notes = f' aria-describedby="{name}.notes"' if control.has_notes else ""
    invalid = ' aria-invalid="true"' if control.is_refused else ""
    less = _button(f"less:{name}", f"−{field.stride}", label)
    more = _button(f"more:{name}", f"+{field.stride}", label)
    return SafeString(
        f'<span class="stepper" {bounds}>{less}<input id="{name}" name="{name}" '
        f'value="{escape(control.text)}" inputmode="numeric" aria-label="{label}"{notes}{invalid}>'
        f"{more}</span>"
    )


def _button(action: str, step: str, label: str) -> str:
    """It stays out of the tab order: the field takes typing and the arrow keys."""
    return f'<button name="action" value="{action}" tabindex="-1" aria-label="{step} {label}">{step}</button>'
