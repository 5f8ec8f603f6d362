"""The table options, as a campaign's GM sets them."""

from typing import Any

from django import forms

from characters.rules.game import Rulebook


class OptionsForm(forms.Form):
    own_templates = forms.BooleanField(
        label="Players may fill in their own templates",
        required=False,
        help_text="Otherwise they choose among the templates on the Rules tab.",
    )

    def __init__(self, rulebook: Rulebook, data: Any = None) -> None:
        super().__init__(data, initial=rulebook.options.model_dump())
        self.rulebook = rulebook

    def changed_rulebook(self) -> Rulebook:
        return self.rulebook.with_options(**self.cleaned_data)
