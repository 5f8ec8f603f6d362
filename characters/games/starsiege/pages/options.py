"""The table options, as a campaign's GM sets them."""

from typing import Any

from django import forms

from characters.builder.options import BaseOptionsForm
from characters.web.fields import WholeField
from ..rules.catalogue import MAX_BASE, NUMBER_OPTIONS, OPTION_LABELS, Rulebook
from ..rules.methods import METHOD_NAMES


def number_option(name: str) -> WholeField:
    if_empty = "the sheet shows the bonus alone" if name.startswith("base_") else "there is no limit"
    return WholeField(
        MAX_BASE, 1, empty=None, label=NUMBER_OPTIONS[name], help_text=f"Left empty, {if_empty}."
    )


class OptionsForm(BaseOptionsForm):
    required_method = forms.TypedChoiceField(
        label=OPTION_LABELS["required_method"],
        choices=[("", "The player chooses"), *METHOD_NAMES.items()],
        required=False,
        initial="",
        empty_value=None,
        widget=forms.RadioSelect,
        help_text="A player who chooses gets one first roll by each method, and you see them all.",
    )

    def __init__(self, rulebook: Rulebook, data: Any = None) -> None:
        super().__init__(rulebook, data)
        self.fields.update({name: number_option(name) for name in NUMBER_OPTIONS})
