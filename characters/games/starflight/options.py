"""The table options, as a campaign's GM sets them."""

from typing import Any

from django import forms

from characters.builder.fields import AmountField
from characters.games.starflight.opening import D10X10_READINGS, STYLES
from characters.rules.starflight.rulebook import Rulebook
from characters.rules.starflight.stages import STAGES

METHODS = [
    ("", "The player chooses"),
    ("rolled", "Always rolled"),
    ("average", "Always the species' averages"),
]


def _tick_some(label: str) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=label, widget=forms.CheckboxSelectMultiple, error_messages={"required": "Allow at least one."}
    )


class OptionsForm(forms.Form):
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
        label="Disciplines", choices=METHODS, required=False, empty_value=None, widget=forms.RadioSelect
    )
    allowed_species = _tick_some("Species for PCs")
    allowed_life_stages = _tick_some("Life stages for PCs")
    free_outfit = forms.BooleanField(label="One outfit is free", required=False)
    course_price = AmountField(
        label="Price of a training course (MU)",
        required=False,
        help_text="The computer game's rule: it charges 300 MU. At 0, the GM grants courses instead.",
    )

    def clean_course_price(self) -> Any:
        return self.cleaned_data["course_price"] or 0

    def __init__(self, rulebook: Rulebook, data: Any = None) -> None:
        self.rulebook = rulebook
        self.everything: dict[str, dict[Any, str]] = {
            "allowed_species": {
                species.key: f"{species.name} (retired)" if species.retired else species.name
                for species in rulebook.catalogue.species
            },
            "allowed_life_stages": {key: stage.name for key, stage in STAGES.items()},
        }
        initial = {name: list(names) for name, names in self.everything.items()} | {"required_method": ""}
        super().__init__(data, initial=initial | rulebook.options.model_dump(mode="json", exclude_none=True))
        for name, names in self.everything.items():
            self.fields[name].choices = names  # type: ignore[attr-defined]

    def changed_rulebook(self) -> Rulebook:
        # With every box ticked there is no restriction, so entries added later are allowed too.
        unrestricted = [
            name for name, names in self.everything.items() if set(self.cleaned_data[name]) == set(names)
        ]
        return self.rulebook.with_options(**self.cleaned_data | dict.fromkeys(unrestricted))
