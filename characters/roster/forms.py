"""Making whole characters at once."""

from collections.abc import Callable
from random import SystemRandom
from typing import Any
from uuid import UUID, uuid4, uuid5

from django import forms
from django.db import IntegrityError, transaction

from characters.models import Character
from characters.rules.base import Rulebook
from characters.rules.game import Game
from characters.rules.quick import Generated, NoLegalBuildError, Recipe
from characters.users import User
from characters.web.fields import WholeField

MOST_AT_ONCE = 50
MENUS = ("species", "role", "life_stage")


class GeneratorForm(forms.Form):
    batch = forms.UUIDField(initial=uuid4, widget=forms.HiddenInput)

    def __init__(self, game: Game[Any], rulebook: Rulebook, data: Any = None) -> None:
        super().__init__(data)
        self.game, self.rulebook = game, rulebook
        labels = {"species": game.words.species, "role": game.words.role, "life_stage": "Life stage"}
        for name, menu in game.quick.menus(rulebook).items():
            unchosen = "The usual" if name == "life_stage" else "A mix"
            self.fields[name] = forms.ChoiceField(
                label=labels[name], choices={"": unchosen} | menu, required=False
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
        chosen = {name: self.cleaned_data.get(name, "") for name in MENUS}
        return Recipe(**chosen, hero_points=self.cleaned_data["hero_points"], is_npc=True)

    def save(self, user: User, create: Callable[[Generated[Any], UUID], object]) -> list[UUID]:
        """The new characters' ids, or none if the form has errors, which then say why.

        The ids follow from what was posted, so a repeated request finds what the first one made.
        """
        if not (party := self._generate()):
            return []
        posted = [user.pk, *(self[name].data for name in self.fields)]
        ids = [uuid5(self.cleaned_data["batch"], f"{posted} {number}") for number in range(len(party))]
        try:
            with transaction.atomic():
                for made, pk in zip(party, ids, strict=True):
                    create(made, pk)
        except IntegrityError:
            if not Character.objects.filter(pk__in=ids).exists():
                raise
        return ids

    def _generate(self) -> list[Generated[Any]]:
        if not self.is_valid():
            return []
        try:
            count = self.cleaned_data["count"]
            return self.game.quick.generate_many(self.rulebook, self.recipe(), SystemRandom(), count)
        except NoLegalBuildError as reason:
            self.add_error(None, str(reason))
            return []
