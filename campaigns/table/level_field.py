"""The part of an award that grants a level."""

from typing import Any

from django import forms

from characters.api.rules import Game


def level_fields(game: Game[Any]) -> dict[str, forms.Field]:
    if not game.hero_levels.rise_in_play:
        return {}
    return {"next_level": forms.BooleanField(label="Grant each a level", required=False)}
