"""What can change hands, and what heals, in terms that every game and every holder shares."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from characters.rules.figures import Notation, counted
from characters.rules.ledger import Entry, PlayRefusedError

MONEY = "$"  # the key of money, which no item can have


@dataclass(frozen=True, slots=True)
class Goods:
    """A stack of items, or money."""

    key: str  # among its holder's
    name: str
    quantity: int  # of money, in hundredths
    item: Any = None  # the game's own record of one
    detail: str = ""  # such as “40 lethal damage”
    unpaid: int = 0  # how many cost nothing, and so sell for nothing
    wear: int = 0  # the damage that it has stopped
    note: str = ""
    is_whole: bool = False  # of money that has no hundredths

    def __str__(self) -> str:
        if self.is_whole:
            return counted(self.quantity // 100, self.name)
        if self.is_money:
            return f"{Notation.MONEY.show(self.quantity)} {self.name}"
        return f"{self.name} × {self.quantity}" if self.quantity > 1 else self.name

    @property
    def is_money(self) -> bool:
        return self.key == MONEY

    def part(self, quantity: int) -> Self:
        """Those that cost nothing are the last to go."""
        if not 1 <= quantity <= self.quantity:
            raise PlayRefusedError(f"There is only {self}.")
        if self.is_whole and quantity % 100:
            raise PlayRefusedError(f"Use a whole number of {self.name}.")
        return replace(self, quantity=quantity, unpaid=max(self.unpaid - (self.quantity - quantity), 0))

    def as_loot(self) -> Self:
        """Its note is the GM's."""
        return replace(self, unpaid=self.quantity, note="")


def part_of(held: list[Goods], key: str, quantity: int) -> Goods:
    if not (goods := next((each for each in held if each.key == key), None)):
        raise PlayRefusedError("There is no money left." if key == MONEY else "That item is no longer there.")
    return goods.part(quantity)


class Delivery(NamedTuple):
    entry: Entry
    item_ids: list[str]  # the rows of the kit that it fills


class Remedy(NamedTuple):
    """An item that heals whoever it is used on, and is used up."""

    name: str
    quantity: int
    counter: str
    amount: int
    rule: str
