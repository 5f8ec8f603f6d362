"""Dice, and a build's need for them. Callers supply the random generator."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Dice:
    """`count` dice that each show one of `faces`, summed and added to `bonus`."""

    expression: str
    count: int
    faces: range
    bonus: int = 0

    @classmethod
    @lru_cache
    def plain(cls, count: int, sides: int, bonus: int = 0) -> "Dice":
        expression = f"{count}d{sides}{bonus:+d}" if bonus else f"{count}d{sides}"
        return cls(expression, count, range(1, sides + 1), bonus)

    def __str__(self) -> str:
        return self.expression

    @property
    def totals(self) -> range:
        faces = self.faces
        return range(self.count * faces[0] + self.bonus, self.count * faces[-1] + self.bonus + 1, faces.step)

    @property
    def span(self) -> str:
        """The possible totals, in words."""
        text = f"{self.totals[0]} to {self.totals[-1]}"
        return text if self.faces.step == 1 else f"{text}, in steps of {self.faces.step}"

    def ways(self) -> Counter[int]:
        """For each total, how many throws give it."""
        ways = Counter([self.bonus])
        for _ in range(self.count):
            ways = sum(
                (Counter({total + face: n for total, n in ways.items()}) for face in self.faces), Counter()
            )
        return ways

    def throw(self, generator: Random) -> list[int]:
        return [generator.choice(self.faces) for _ in range(self.count)]

    def total(self, shown: list[int]) -> int:
        return sum(shown) + self.bonus


@dataclass(frozen=True, slots=True)
class DiceRequest:
    """A set of rolls that a build calls for."""

    purpose: str
    label: str
    step: str
    dice: Dice
    times: int
    secret: bool = False  # rolled unasked, kept out of the build, and shown to GMs alone
    free_reroll: bool = False  # the present rolls allow no legal build


class TableRoll(NamedTuple):
    """A GM's roll that concerns no character. Each outcome holds from its least total upward."""

    name: str
    dice: Dice
    outcomes: Mapping[int, str]

    def outcome(self, total: int) -> str:
        return self.outcomes[max(least for least in self.outcomes if least <= total)]
