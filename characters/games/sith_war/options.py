"""The table options, as a campaign's GM sets them."""

from typing import Any

from django import forms

from characters.rules.sith_war.draft import Rulebook


class OptionsForm(forms.Form):
    dark_side = forms.BooleanField(label="PCs may take the Dark Side template", required=False)
    ship_option = forms.BooleanField(label="PCs may take the Ship Option", required=False)

    def __init__(self, rulebook: Rulebook, data: Any = None) -> None:
        self.rulebook = rulebook
        self.species = {
            each.key: each.name + " (retired)" * each.retired for each in rulebook.catalogue.species
        }
        chosen = rulebook.options.model_dump(mode="json", exclude_none=True)
        super().__init__(data, initial={"allowed_species": list(self.species)} | chosen)
        self.fields["allowed_species"] = forms.MultipleChoiceField(
            label="Species for PCs",
            choices=self.species,
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": "Allow at least one."},
        )

    def changed_rulebook(self) -> Rulebook:
        """With every species ticked there is no restriction, so one added later is allowed too."""
        ticked = self.cleaned_data["allowed_species"]
        allowed = None if set(ticked) == set(self.species) else ticked
        return self.rulebook.with_options(**self.cleaned_data | {"allowed_species": allowed})
