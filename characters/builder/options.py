"""The base of each game's table options, as a campaign's GM sets them."""

from collections.abc import Mapping
from typing import Any

from django import forms

from characters.rules.base import Rulebook


class AllowedField(forms.MultipleChoiceField):
    """With every box ticked there is no restriction, so entries added later are allowed too."""

    widget = forms.CheckboxSelectMultiple
    default_error_messages = {"required": "Allow at least one."}

    def __init__(self, label: str, names: Mapping[Any, str]) -> None:
        super().__init__(label=label, choices=names, initial=list(names))
        self.keys = set(names)

    def clean(self, value: Any) -> list[str] | None:
        selected = super().clean(value)
        return None if set(selected) == self.keys else selected


class BaseOptionsForm(forms.Form):
    """Each field is named after a table option."""

    def __init__(self, rulebook: Rulebook, data: Any = None) -> None:
        super().__init__(data, initial=rulebook.options.model_dump(mode="json", exclude_none=True))
        self.rulebook = rulebook

    def changed_rulebook(self) -> Rulebook:
        return self.rulebook.with_options(**self.cleaned_data)
