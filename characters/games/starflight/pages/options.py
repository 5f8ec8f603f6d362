"""The table options, as a campaign's GM sets them."""

from typing import Any

from django import forms

from characters.builder.options import AllowedField, BaseOptionsForm
from characters.rules.catalogue import names_by_key
from characters.web.fields import AmountField
from ..rules.rulebook import Rulebook
from ..rules.stages import STAGES
from .concept import D10X10_READINGS, STYLES

METHODS = [
    ("", "The player chooses"),
    ("rolled", "Always rolled"),
    ("average", "Always the species' averages"),
]


class OptionsForm(BaseOptionsForm):
    style = forms.ChoiceField(
        label="Stat style",
        choices=[(each.value, each.label) for each in STYLES],
        widget=forms.RadioSelect,
        help_text="Starflight style has Disciplines alone, as in the computer game.",
    )
    d10x10 = forms.ChoiceField(
        label="A d10x10 reads",
        choices=[(each.value, each.label) for each in D10X10_READINGS],
        widget=forms.RadioSelect,
    )
    required_method = forms.TypedChoiceField(
        label="Disciplines",
        choices=METHODS,
        required=False,
        initial="",
        empty_value=None,
        widget=forms.RadioSelect,
    )
    allowed_life_stages = AllowedField(
        "Life stages for PCs", {key: stage.name for key, stage in STAGES.items()}
    )
    free_outfit = forms.BooleanField(label="One outfit is free", required=False)
    course_price = AmountField(
        label="Price of a training course (MU)",
        required=False,
        help_text="The computer game's rule: it charges 300 MU. At 0, the GM grants courses instead.",
    )

    def __init__(self, rulebook: Rulebook, data: Any = None) -> None:
        super().__init__(rulebook, data)
        self.fields["allowed_species"] = AllowedField(
            "Species for PCs", names_by_key(rulebook.catalogue.species)
        )
        self.order_fields(["style", "d10x10", "required_method", "allowed_species"])

    def clean_course_price(self) -> Any:
        return self.cleaned_data["course_price"] or 0
