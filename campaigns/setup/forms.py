"""Founding a campaign, and what its GM sets for the whole of it."""

from typing import Any

from django import forms

from campaigns.models import Campaign
from characters.api.rules import DEFAULT_GAME, GAMES, Game
from characters.api.web import LineField, WholeField, pages_of


class CampaignNameField(LineField):
    length = 80


class NewCampaignForm(forms.Form):
    name = CampaignNameField(label="Campaign name", required=True)
    game = forms.TypedChoiceField(
        choices=lambda: {key: game.name for key, game in GAMES.items()},
        coerce=GAMES.__getitem__,
        initial=DEFAULT_GAME.key,
        widget=forms.RadioSelect,
    )


def first_options_form(game: Game[Any], data: Any = None) -> forms.Form:
    """The table options that the game cannot be played without, with our suggestions filled in."""
    form = pages_of(game).OptionsForm(game.rulebook({**game.campaign_rules, **game.asked_options}), data)
    form.fields = {name: form.fields[name] for name in game.asked_options}
    for name, field in form.fields.items():
        field.required, field.help_text = True, f"We suggest {game.asked_options[name]}."
    return form


class SettingsForm(forms.Form):
    name = CampaignNameField(label="Campaign name", required=True)
    needs_approval = forms.BooleanField(label="Builds need a GM's approval", required=False)
    table_dice = forms.BooleanField(
        label="Players may enter dice rolled at the table",
        required=False,
        help_text="For building, checks, attacks and plain dice. Each is marked, and a GM always may. "
        "A build's rolls that were made elsewhere, duplicated or imported count as table dice.",
    )
    rerolls = WholeField(
        99,
        empty=None,
        label="Rerolls for each player",
        help_text="Shared by all a player's drafts, and renewed by an approval. Empty means no limit.",
    )

    def __init__(self, campaign: Campaign, data: Any = None) -> None:
        super().__init__(data, initial={name: getattr(campaign, name) for name in self.base_fields})
