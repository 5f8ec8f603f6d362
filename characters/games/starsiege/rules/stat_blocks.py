"""Foes with no build."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from characters.rules.faces import FOES_OF_ANY_GAME
from characters.rules.fight import AttackOption, Fighter, StatBlock
from characters.rules.figures import Figure, Notation, Term
from characters.rules.play import Counter
from characters.rules.schema import FrozenModel, Line, Name, Whole
from characters.rules.shapes import Heading, OneOf
from characters.rules.stat_block_fields import Attacks, OwnPicture
from .play import D20, TRACKS

MAX_FIGURE = 99

FoeBonus = Annotated[Whole, Field(ge=-MAX_FIGURE, le=MAX_FIGURE)]
FoeFigure = Annotated[Whole, Field(ge=1, le=MAX_FIGURE)]


def attack(key: str, bonus: Figure, reach: str, usual_damage: str = "") -> AttackOption:
    verb = "shoots" if reach == "ranged" else "strikes"
    shown_reach = "" if key == reach else reach  # a character's two attacks are named after it
    return AttackOption(key, bonus.label, verb, D20, bonus, "wounds", 0, usual_damage, reach=shown_reach)


class StarSiegeFoeAttack(FrozenModel):
    name: Name
    bonus: FoeBonus = 0
    damage: Annotated[Line, Field(description="A reminder, such as 2 wounds.")] = ""
    reach: Literal["melee", "ranged"] = "melee"

    def __str__(self) -> str:
        return f"{self.name} {self.bonus:+d} ({', '.join(filter(None, (self.reach, self.damage)))})"


class StarSiegeStatBlock(StatBlock):
    essentials = ("wounds", "stress", "defense", "initiative", "attacks")

    wounds: Annotated[FoeFigure, Field(description="Boxes.")]
    stress: Annotated[FoeFigure | None, Field(description="Boxes, if any.")] = None
    defense: FoeFigure = 10
    initiative: FoeBonus = 0
    attacks: Attacks[StarSiegeFoeAttack] = ()
    drawing: Annotated[str, OneOf(FOES_OF_ANY_GAME), Heading("Face")] = "helmet"
    picture: OwnPicture = None

    def maxima(self) -> dict[str, tuple[str, int]]:
        return {key: (label, most) for key, (label, _) in TRACKS.items() if (most := getattr(self, key))}

    def drains(self, harm: str) -> list[str]:
        return [harm]

    def fighter(self, counters: Mapping[str, Counter]) -> Fighter:
        defense = Figure("Defense", [Term(self.name, self.defense)])
        attacks = [
            attack(str(number), self._bonus(each.name, each.bonus), each.reach, each.damage)
            for number, each in enumerate(self.attacks)
        ]
        initiative = self._bonus("Initiative", self.initiative)
        return Fighter(counters, {"defense": defense}, initiative, [defense], attacks)

    def _bonus(self, label: str, value: int) -> Figure:
        return Figure(label, [Term(self.name, value)], Notation.SIGNED)
