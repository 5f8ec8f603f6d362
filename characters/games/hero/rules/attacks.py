"""Attacks, and normal and killing damage."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Self

from characters.rules.dice import Dice
from characters.rules.fight import AttackOption
from characters.rules.figures import Figure, Term

DAMAGE = re.compile(
    r"\s*(?=[0-9½d])([0-9]{1,2})?\s?(½|1/2|\.5)?\s?d6(?![0-9])(?:\s?([+-])\s?([0-9]{1,2})(?![0-9d]))?(?!\s?[+-])"
)
KILLING = re.compile(r"\b(killing|k|[hr]?ka)\b")
RANGED = re.compile(r"\b(ranged|rka)\b")


class Harm(NamedTuple):
    body: int
    stun: int

    def __str__(self) -> str:
        return f"{self.body} BODY and {self.stun} STUN"


class DamageDice(NamedTuple):
    whole: int
    has_half: bool
    pips: int
    is_killing: bool
    is_energy: bool

    @classmethod
    def read(cls, text: str) -> Self | None:
        """From such as “1½d6 killing, ranged”. None if it does not start with such dice."""
        if not (found := DAMAGE.match(text.lower())):
            return None
        whole, half, sign, pips = found.groups()
        rest = text.lower()[found.end() :]
        count, added = int(whole or not half), int(sign + pips) if pips else 0
        return cls(count, bool(half), added, bool(KILLING.search(rest)), "energy" in rest)

    def throw(self, generator: Random) -> Harm:
        faces = Dice.plain(self.whole, 6).throw(generator) if self.whole else []
        half = Dice.plain(1, 6).throw(generator)[0] if self.has_half else 0
        total = sum(faces) + (half + 1) // 2 + self.pips
        if self.is_killing:
            body = max(total, 1)
            return Harm(body, body * Dice.plain(1, 3).throw(generator)[0])
        return Harm(sum((face > 1) + (face == 6) for face in faces) + (half > 3), max(total, 0))

    @property
    def average(self) -> Harm:
        """Rounded down."""
        twice = max(7 * self.whole + 4 * self.has_half + 2 * self.pips, 0)
        return Harm(twice // 2, twice) if self.is_killing else Harm(self.whole, twice // 2)

    def past(self, rolled: Harm, figures: Mapping[str, Figure]) -> Harm:
        """What gets through the defenses among these figures."""
        kind = "ed" if self.is_energy else "pd"
        total, resistant = figures[f"total.{kind}"].value, figures[f"resistant.{kind}"].value
        against_body = resistant if self.is_killing else total
        return Harm(max(rolled.body - against_body, 0), max(rolled.stun - total, 0))


class OffensiveValue(Figure):
    """It is named wherever it shows, since a bare number would read as one to add to the dice."""

    def __str__(self) -> str:
        return f"OCV {self.value}"


@dataclass(frozen=True, slots=True)
class HeroAttack(AttackOption):
    damage_dice: DamageDice | None = None  # None if the GM types the damage

    def bonus_with(self, situation: int) -> Figure:
        return OffensiveValue(self.bonus.label, AttackOption.bonus_with(self, situation).terms)


def attack(key: str, name: str, ocv: int, damage: str) -> HeroAttack:
    dice, is_ranged = DamageDice.read(damage), bool(RANGED.search(damage.lower()))
    return HeroAttack(
        key=key,
        name=name,
        verb="shoots" if is_ranged else "strikes",
        dice=Dice.plain(3, 6),
        bonus=OffensiveValue("OCV", [Term("OCV", ocv)]),
        harm="stun",
        damage=dice.average.stun if dice else 0,
        effect=damage.removesuffix(", ranged") or "the GM's damage",
        reach="ranged" if is_ranged else "melee",
        damage_dice=dice,
    )
