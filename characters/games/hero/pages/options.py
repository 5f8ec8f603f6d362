"""The table options, as a campaign's GM sets them."""

from django import forms

from characters.builder.options import BaseOptionsForm


class OptionsForm(BaseOptionsForm):
    own_templates = forms.BooleanField(
        label="Players may fill in their own templates",
        required=False,
        help_text="Otherwise they choose among the templates on the Rules tab.",
    )
