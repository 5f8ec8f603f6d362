"""Generating NPCs and ready-made PCs."""

from dataclasses import replace
from typing import Any

from django import forms

from campaigns.models import Campaign
from campaigns.review.fields import LevelField
from characters.api.rules import Recipe
from characters.api.web import GeneratorForm


class CrewGeneratorForm(GeneratorForm):
    def __init__(self, campaign: Campaign, data: Any = None) -> None:
        self.campaign = campaign
        super().__init__(campaign.game, campaign.rules, data)
        self.fields["kind"] = forms.ChoiceField(
            label="Make them",
            choices={"npc": "NPCs, hidden from players", "pc": "Ready-made PCs, for players to claim"},
            initial="npc",
            widget=forms.RadioSelect,
        )

    def hero_level_field(self) -> forms.Field:
        levels = self.campaign.hero_levels.all()
        return LevelField(levels, label="Hero level", initial=levels.get(is_default=True), empty_label=None)

    def recipe(self) -> Recipe:
        points, is_npc = self.cleaned_data["hero_points"].points, self.cleaned_data["kind"] == "npc"
        return replace(super().recipe(), hero_points=points, is_npc=is_npc)
