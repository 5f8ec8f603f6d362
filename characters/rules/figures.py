"""Numbers that carry their reasons."""

from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple


class Notation(StrEnum):
    PLAIN = "plain"
    SIGNED = "signed"
    MONEY = "money"  # counted in hundredths, so that sums are exact
    TENTHS = "tenths"  # likewise, with no decimals shown for a whole number
    OR_LESS = "or-less"  # a number to roll under, as in 12-

    def show(self, value: int) -> str:
        if self is Notation.MONEY:
            return str(Decimal(value).scaleb(-2))
        if self is Notation.TENTHS:
            return str(Decimal(value).scaleb(-1)).removesuffix(".0")
        if self is Notation.OR_LESS:
            return f"{value}-"
        return f"{value:+d}" if self is Notation.SIGNED else str(value)

    @property
    def has_decimals(self) -> bool:
        return self in (Notation.MONEY, Notation.TENTHS)

    def show_change(self, value: int) -> str:
        return f"{'-' if value < 0 else '+'}{self.show(abs(value)) if self.has_decimals else abs(value)}"


class Term(NamedTuple):
    label: str
    value: int


def total_of(terms: list[Term]) -> int:
    return sum(term.value for term in terms)


@dataclass(slots=True)
class Figure:
    """A derived number. Its value is the sum of its terms, so the two cannot disagree."""

    label: str
    terms: list[Term]
    notation: Notation = Notation.PLAIN
    abbreviation: str = ""
    value: int = field(init=False)

    def __post_init__(self) -> None:
        self.value = total_of(self.terms)

    def __str__(self) -> str:
        return self.notation.show(self.value)

    @property
    def short_label(self) -> str:
        return self.abbreviation or self.label

    def shown_terms(self) -> list[tuple[str, str]]:
        """Each term's label and signed value, as a reader sees them."""
        return [(label, self.notation.show_change(value)) for label, value in self.terms]


@dataclass(frozen=True, slots=True)
class Pool:
    """Points to be placed in full."""

    size: int
    spent: int

    @property
    def left(self) -> int:
        return self.size - self.spent


def noun_for(count: int, plural: str) -> str:
    return plural.removesuffix("s") if abs(count) == 1 else plural


def counted(count: int, plural: str) -> str:
    """Such as “1 credit” or “5,000 credits”."""
    return f"{count:,} {noun_for(count, plural)}"


def points(count: int) -> str:
    return "1 point" if count == 1 else f"{count} points"
