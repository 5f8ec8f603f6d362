"""What is stored: the catalogue, the table's options and the player's choices."""

from typing import Annotated, Literal

from pydantic import Field

from characters.rules import base, catalogue
from characters.rules.schema import FrozenModel, Key, Whole

SCORES = {"aim": "Aim", "nerve": "Nerve", "speed": "Speed"}
POINTS, HIGHEST = 6, 5
Points = Annotated[Whole, Field(ge=0, le=20)]


class Weapon(catalogue.CatalogueEntry):
    bonus: Points = 0


class Catalogue(catalogue.Catalogue):
    weapons: Annotated[catalogue.Entries[Weapon], catalogue.Section("weapon")] = ()


class Options(FrozenModel):
    """It has none."""


class Rulebook(base.Rulebook):
    options: Options
    catalogue: Catalogue


class Build(base.Build):
    hero_points: Points = 0
    scores: dict[Literal["aim", "nerve", "speed"], Points] = {}
    weapon: Key | None = None


class Draft(base.Draft):
    build: Build
    rulebook: Rulebook

    @property
    def weapon(self):
        return self.rulebook.catalogue.by_key("weapons").get(self.build.weapon)

    @property
    def points_left(self):
        return POINTS + self.build.hero_points - sum(self.build.scores.values())
