"""The table options, as a campaign's GM sets them."""

from typing import Any

from django import forms

from characters.builder.options import AllowedField, BaseOptionsForm
from characters.rules.catalogue import names_by_key
from ..rules.draft import Rulebook


class OptionsForm(BaseOptionsForm):
    dark_side = forms.BooleanField(label="PCs may take the Dark Side template", required=False)
    ship_option = forms.BooleanField(label="PCs may take the Ship Option", required=False)

    def __init__(self, rulebook: Rulebook, data: Any = None) -> None:
        super().__init__(rulebook, data)
        self.fields["allowed_species"] = AllowedField(
            "Species for PCs", names_by_key(rulebook.catalogue.species)
        )
