"""A menu that is quick to render. Django's renders a template for each of a form's thousands of options."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.forms.utils import flatatt
from django.utils.html import format_html
from django.utils.safestring import SafeString


class MenuOptions:
    """One list of choices, escaped once for all the menus that offer it."""

    def __init__(self, names: Mapping[Any, str]) -> None:
        self.names = {str(key): name for key, name in names.items()}
        self._tags = {
            key: format_html('<option value="{}">{}</option>', key, name) for key, name in self.names.items()
        }

    def rendered(self, chosen: str) -> SafeString:
        tags = dict(self._tags)
        if chosen in tags:
            tags[chosen] = format_html('<option value="{}" selected>{}</option>', chosen, self.names[chosen])
        return SafeString("".join(tags.values()))


class Menu(forms.Widget):
    def __init__(self, options: MenuOptions) -> None:
        super().__init__()
        self.options = options

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        attributes = flatatt(self.build_attrs(self.attrs, attrs))
        options = self.options.rendered(self.format_value(value) or "")
        return format_html('<select name="{}"{}>{}</select>', name, attributes, options)
