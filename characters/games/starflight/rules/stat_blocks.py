"""Foes with no build."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field

from characters.rules.faces import CREATURES, FOES
from characters.rules.fight import Fighter, StatBlock
from characters.rules.figures import Figure, Notation, Term
from characters.rules.play import Counter
from characters.rules.schema import Amount, FrozenModel, Name, Whole
from characters.rules.shapes import Heading, OneOf
from characters.rules.stat_block_fields import Attacks, Loot, OwnPicture
from .attacks import attack
from .catalogue import MAX_GEAR_FIGURE, GearFigure, Points, Size, StarflightOrigin
from .derived import BONUSES, DEFENSES, TWELVE

HitPoints = Annotated[Whole, Field(ge=1, le=MAX_GEAR_FIGURE)]


class FoeAttack(FrozenModel):
    name: Name
    bonus: Points = 0
    damage: GearFigure
    reach: Literal["melee", "ranged"] = "melee"
    lethal: bool = True
    touch: bool = False

    def __str__(self) -> str:
        kind = "lethal" if self.lethal else "non-lethal"
        return f"{self.name} {self.bonus:+d} ({self.reach}{' touch' * self.touch}, {self.damage} {kind})"


class StarflightStatBlock(StatBlock):
    essentials = ("hp", "hd", "initiative", "attacks")

    origin: StarflightOrigin = StarflightOrigin.HOUSE
    hp: Annotated[HitPoints, Heading("Counters"), Field(title="HP", description="Hit points.")]
    nhp: Annotated[
        HitPoints | None, Field(title="NHP", description="Non-lethal hit points. If empty, as HP.")
    ] = None
    ahp: Annotated[GearFigure, Field(title="Armor")] = 0
    shp: Annotated[GearFigure, Field(title="Shield")] = 0
    hd: Annotated[Size, Heading("Defenses"), Field(title="HD", description="Hit difficulty.")] = 50
    thd: Annotated[Size | None, Field(title="THD", description="Against touch. If empty, as HD.")] = None
    fhd: Annotated[Size | None, Field(title="FHD", description="When surprised. If empty, as HD.")] = None
    initiative: Points = 5
    fortitude: Points = 0
    reflex: Points = 0
    willpower: Points = 0
    attacks: Attacks[FoeAttack] = ()
    carries: Loot = ()
    money: Annotated[Amount, Field(title="Money (MU)")] = Decimal("0.00")
    drawing: Annotated[str, OneOf((*CREATURES, *FOES)), Heading("Face")] = "helmet"
    picture: OwnPicture = None

    def maxima(self) -> dict[str, tuple[str, int]]:
        counters = {
            "hp": ("HP", self.hp),
            "nhp": ("NHP", self.nhp or self.hp),
            "armor": ("Armor", self.ahp),
            "shield": ("Shield", self.shp),
        }
        return {key: each for key, each in counters.items() if each[1]}

    def drains(self, harm: str) -> list[str]:
        return [key for key in ("shield", "armor", harm) if key in self.maxima()]

    def fighter(self, counters: Mapping[str, Counter]) -> Fighter:
        values = {key: getattr(self, key) for key in (*DEFENSES, "initiative")}
        values["si"] = self.hp + self.ahp + self.shp + max((each.damage for each in self.attacks), default=0)
        figures = {
            key: self._figure(key, self.hd if value is None else value) for key, value in values.items()
        }
        attacks = [
            attack(
                str(number),
                each.name,
                each.reach,
                Figure(each.name, [Term(each.name, each.bonus)], Notation.SIGNED),
                each.damage,
                lethal=each.lethal,
                touch=each.touch,
            )
            for number, each in enumerate(self.attacks)
        ]
        return Fighter(counters, figures, figures["initiative"], [figures[key] for key in DEFENSES], attacks)

    def _figure(self, key: str, value: int) -> Figure:
        abbreviation, label = TWELVE[key]
        notation = Notation.SIGNED if key in BONUSES else Notation.PLAIN
        return Figure(label, [Term(self.name, value)], notation, abbreviation)
