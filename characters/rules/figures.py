"""Numbers that carry their reasons."""

from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple


class Notation(StrEnum):
    PLAIN = "plain"
    SIGNED = "signed"
    MONEY = "money"  # counted in hundredths, so that sums are exact

    def show(self, value: int) -> str:
        if self is Notation.MONEY:
            return str(Decimal(value).scaleb(-2))
        return f"{value:+d}" if self is Notation.SIGNED else str(value)


class Term(NamedTuple):
    label: str
    value: int


@dataclass(slots=True)
class Figure:
    """A derived number. Its value is the sum of its terms, so the two cannot disagree."""

    label: str
    terms: list[Term]
    notation: Notation = Notation.PLAIN
    abbreviation: str = ""
    value: int = field(init=False)

    def __post_init__(self) -> None:
        self.value = sum([term.value for term in self.terms])

    def __str__(self) -> str:
        return self.notation.show(self.value)

    @property
    def short_label(self) -> str:
        return self.abbreviation or self.label

    def shown_terms(self) -> list[tuple[str, str]]:
        """Each term's label and signed value, as a reader sees them."""
        if self.notation is Notation.MONEY:
            return [(label, f"{Decimal(value).scaleb(-2):+}") for label, value in self.terms]
        return [(label, f"{value:+d}") for label, value in self.terms]


@dataclass(frozen=True, slots=True)
class Pool:
    """Points to be placed in full."""

    size: int
    spent: int

    @property
    def left(self) -> int:
        return self.size - self.spent


def points(count: int) -> str:
    return "1 point" if count == 1 else f"{count} points"
