"""Making whole characters at once."""

from random import SystemRandom
from typing import Any

from django import forms

from characters.builder.fields import WholeField
from characters.rules.game import Game, Rulebook
from characters.rules.quick import Generated, NoLegalBuildError, Recipe

MOST_AT_ONCE = 50
MENU_LABELS = {"species": "Species", "role": "Role", "life_stage": "Life stage"}


class GeneratorForm(forms.Form):
    def __init__(self, game: Game[Any], rulebook: Rulebook, data: Any = None) -> None:
        super().__init__(data)
        self.game, self.rulebook = game, rulebook
        for name, menu in game.quick.menus(rulebook).items():
            unchosen = "The usual" if name == "life_stage" else "A mix"
            self.fields[name] = forms.ChoiceField(
                label=MENU_LABELS[name], choices={"": unchosen} | menu, required=False
            )
        self.fields["hero_points"] = self.hero_level_field()
        self.fields["count"] = WholeField(
            MOST_AT_ONCE, 1, empty=None, required=True, initial=4, label="How many"
        )

    def hero_level_field(self) -> forms.Field:
        levels = self.game.hero_levels
        return WholeField(
            levels.allowed[-1],
            levels.allowed[0],
            empty=None,
            required=True,
            initial=levels.presets[levels.default],
            label=levels.unit.capitalize(),
        )

    def recipe(self) -> Recipe:
        chosen = {name: self.cleaned_data.get(name, "") for name in MENU_LABELS}
        return Recipe(**chosen, hero_points=self.cleaned_data["hero_points"], is_npc=True)

    def generate(self) -> list[Generated[Any]]:
        """Nothing, if the form is not valid or no legal build exists. Its errors then say why."""
        if not self.is_valid():
            return []
        try:
            count = self.cleaned_data["count"]
            return self.game.quick.generate_many(self.rulebook, self.recipe(), SystemRandom(), count)
        except NoLegalBuildError as reason:
            self.add_error(None, str(reason))
            return []
