"""The attributes' point buy."""

from functools import partial
from typing import NamedTuple

from characters.builder.controls import Control
from characters.rules.figures import Figure
from characters.web.fields import WholeField
from ..rules.career import HIGHEST, LOWEST, attribute_pool, bought, cost_of
from ..rules.terms import ATTRIBUTES
from .page import SithWarPage

SCORE = WholeField(HIGHEST, LOWEST, stride=1, empty=LOWEST)
USES = {
    "strength": "Melee attacks and damage",
    "dexterity": "Defense, shooting, Reflex, Initiative",
    "constitution": "Wounds, Vitality, Fortitude",
    "intelligence": "Skill points and languages",
    "wisdom": "Will, and noticing things",
    "charisma": "Bluffing, and swaying minds",
}


class AttributeRow(NamedTuple):
    control: Control
    use: str
    next_cost: int
    score: Figure
    modifier: Figure


class AttributesPage(SithWarPage):
    heading = "Buy your attributes"
    intro = (
        "Each starts at 9, and you have 26 points. A step costs 1 up to 14, then 2 up to 16, then 3 up to 18."
    )

    def build_form(self) -> None:
        build = self.draft.build
        self.pool = attribute_pool(build)
        self.rows = []
        for key, figures in zip(ATTRIBUTES, self.sheet.attributes, strict=True):
            score, store = bought(build, key), partial(build.attributes.__setitem__, key)
            control = self.control(f"attributes.{key}", key.title(), SCORE, score, store)
            self.rows.append(AttributeRow(control, USES[key], cost_of(score + 1) - cost_of(score), *figures))

    @property
    def tally(self) -> str:
        return f"{abs(self.pool.left)} {'over' if self.pool.left < 0 else 'left'}" if self.pool.left else ""
