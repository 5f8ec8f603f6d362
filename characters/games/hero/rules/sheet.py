"""All that follows from a hero's choices."""

from dataclasses import dataclass
from typing import NamedTuple

from characters.rules import base
from characters.rules.figures import Figure, Notation
from .catalogue import ABILITY_KINDS, Complication
from .characteristics import CHARACTERISTICS, GROUPS, SEGMENTS, Characteristic, damage_dice, phases
from .effects import as_listed
from .pricing import Holding, Purchase


class Budget(NamedTuple):
    key: str
    name: str
    size: int  # in tenths, as is all of a budget
    spent: Figure

    @property
    def left(self) -> int:
        return self.size - self.spent.value

    @property
    def shown_size(self) -> str:
        return Notation.TENTHS.show(self.size)

    @property
    def tally(self) -> str:
        amount = Notation.TENTHS.show(abs(self.left))
        return f"{amount} over" if self.left < 0 else f"{amount} left" if self.left else "All spent"


class Score(NamedTuple):
    about: Characteristic
    value: Figure
    cost: Figure
    roll: Figure | None


@dataclass(kw_only=True)
class Sheet(base.Sheet):
    templates: list[tuple[str, str]]  # each kind's title, and the name of the hero's
    sets: list[str]
    budgets: dict[str, Budget]
    abilities: list[Holding]
    complications: list[Purchase[Complication]]

    def score(self, key: str) -> Score:
        figures = self.figures
        return Score(CHARACTERISTICS[key], figures[key], figures[f"cost.{key}"], figures.get(f"roll.{key}"))

    @property
    def groups(self) -> dict[str, list[Score]]:
        return {group: [self.score(key) for key in keys] for group, keys in GROUPS.items()}

    @property
    def abilities_by_kind(self) -> dict[str, list[Holding]]:
        in_order = sorted(as_listed(self.abilities), key=lambda holding: holding.best.title)
        return {
            title: [holding for holding in in_order if holding.best.entry.kind == kind]
            for kind, title in ABILITY_KINDS.items()
        }

    @property
    def working_figures(self) -> list[Figure]:
        return [self.figures[key] for key in ("total.pd", "total.ed", "roll.perception", "lift", "throw")]

    @property
    def fighting_figures(self) -> list[Figure]:
        return [self.figures[key] for key in ("resistant.pd", "resistant.ed", "initiative")]

    @property
    def experience_left(self) -> Figure:
        return self.figures["experience.left"]

    @property
    def damage(self) -> str:
        return damage_dice(self.figures["str"].value)

    @property
    def phases(self) -> list[int]:
        return phases(self.figures["spd"].value)

    @property
    def segments(self) -> list[tuple[int, bool]]:
        """Each segment of a turn, with whether the hero acts in it."""
        return [(segment, segment in self.phases) for segment in SEGMENTS]
