"""Foes with no build."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from characters.rules.faces import FOES_OF_ANY_GAME
from characters.rules.fight import Fighter, StatBlock
from characters.rules.figures import Figure, Notation, Term
from characters.rules.play import Counter
from characters.rules.schema import OMITTED_IF_EMPTY, FrozenModel, Line, Name, Whole
from characters.rules.shapes import Heading, OneOf
from characters.rules.stat_block_fields import Attacks, Loot, OwnPicture, Purse
from .catalogue import THREAT_RANGE
from .derived import SAVES
from .play import COSTS, DRAINS
from .strikes import dice_in, strike_with

MAX_FIGURE = 999

FoeBonus = Annotated[Whole, Field(ge=-99, le=99)]
FoeFigure = Annotated[Whole, Field(ge=0, le=MAX_FIGURE)]


def _check_dice(damage: str) -> str:
    dice_in(damage)
    return damage


class SithWarFoeAttack(FrozenModel):
    name: Name
    bonus: FoeBonus = 0
    damage: Annotated[Line, AfterValidator(_check_dice), Field(description="Such as 3d6 or 2d4+1.")]
    reach: Literal["melee", "ranged"] = "melee"
    critical_from: Annotated[
        Whole,
        Field(ge=2, le=20, description="19 for 19–20."),
        THREAT_RANGE,
        BeforeValidator(THREAT_RANGE.shortened),
    ] = 20

    def __str__(self) -> str:
        return f"{self.name} {self.bonus:+d} ({self.reach}, {self.damage})"


class SithWarStatBlock(StatBlock):
    essentials = ("vitality", "wounds", "defense", "dr", "attacks")

    vitality: Annotated[FoeFigure, Field(description="May be 0.")] = 0
    wounds: Annotated[Whole, Field(ge=1, le=MAX_FIGURE)]
    defense: FoeFigure = 10
    dr: Annotated[FoeFigure, Field(title="DR", description="Damage reduction.")] = 0
    initiative: Annotated[FoeBonus, Heading("Initiative and defenses")] = 0
    flat_footed: Annotated[
        FoeFigure | None,
        Field(title="Flat-footed", description="When surprised. If empty, as Defense."),
    ] = None
    fortitude: FoeBonus = 0
    reflex: FoeBonus = 0
    will: FoeBonus = 0
    attacks: Attacks[SithWarFoeAttack] = ()
    carries: Annotated[Loot, OMITTED_IF_EMPTY] = ()
    money: Annotated[Purse, Field(title="Credits")] = 0
    drawing: Annotated[str, OneOf(FOES_OF_ANY_GAME), Heading("Face")] = "helmet"
    picture: OwnPicture = None

    def maxima(self) -> dict[str, tuple[str, int]]:
        return {key: (key.title(), most) for key in DRAINS["damage"] if (most := getattr(self, key))}

    def drains(self, harm: str) -> list[str]:
        """A cost names its counter even if the foe lacks it, and so cannot be paid."""
        return [key for key in DRAINS[harm] if harm in COSTS or key in self.maxima()]

    def fighter(self, counters: Mapping[str, Counter]) -> Fighter:
        surprised = self.defense if self.flat_footed is None else self.flat_footed
        figures = {
            "defense": Figure("Defense", [Term(self.name, self.defense)]),
            "flat_footed": Figure("Flat-footed", [Term(self.name, surprised)]),
            "dr": Figure("Damage reduction", [Term(self.name, self.dr)], abbreviation="DR"),
            **{key: self._bonus(key.title(), getattr(self, key)) for key in ("initiative", *SAVES)},
        }
        attacks = [
            strike_with(
                str(number),
                each.name,
                self._bonus(each.name, each.bonus),
                each.damage,
                each.critical_from,
                is_ranged=each.reach == "ranged",
            )
            for number, each in enumerate(self.attacks)
        ]
        defenses = [figures[key] for key in ("defense", "dr", *SAVES)]
        return Fighter(counters, figures, figures["initiative"], defenses, attacks)

    def _bonus(self, label: str, value: int) -> Figure:
        return Figure(label, [Term(self.name, value)], Notation.SIGNED)
