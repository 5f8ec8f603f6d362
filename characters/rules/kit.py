"""Gear in play, as the Gear page and transfers meet it in any game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from decimal import Decimal
from itertools import count
from typing import Any, NamedTuple

from characters.rules.goods import Delivery, Goods
from characters.rules.kit_entries import Equipping
from characters.rules.ledger import Entry, PlayRefusedError


class Belonging(NamedTuple):
    """A row of a kit."""

    id: str
    name: str
    quantity: int
    equipped: bool
    price: Decimal | int  # paid for each
    resale: Decimal | int  # the most that its player can sell the next one for
    effects: str = ""
    key: str | None = None  # of the gear that it was bought as
    wear: str = ""  # such as “20 of 50 left”, once it has stopped a hit
    is_wearable: bool = False


def so_many(name: str, quantity: int) -> str:
    return f"{name} × {quantity}" if quantity > 1 else name


def unused_id(entries: int, taken: Collection[str]) -> str:
    """Named after the next entry's own number, unless a file has taken that name."""
    return next(name for number in count(entries + 1) if (name := f"e{number}p") not in taken)


class KitRules(ABC):
    """Each method that makes an entry may instead say why it cannot, with PlayRefusedError."""

    currency = ""  # blank in a game that has no money
    balance = "money"  # the key of its figure

    @abstractmethod
    def belongings(self, sheet: Any) -> list[Belonging]: ...

    def on_sale(self, sheet: Any) -> Sequence[Any]:
        return []

    @abstractmethod
    def buy(self, sheet: Any, key: str) -> Entry: ...

    @abstractmethod
    def gain(self, sheet: Any, item: Any) -> Entry:
        """Any item at any price, such as loot at 0."""

    @abstractmethod
    def part_with(
        self, sheet: Any, item_id: str, quantity: int, price: Decimal | None = None, *, as_referee: bool
    ) -> Entry:
        """At a price for each, even 0, it is a sale. Ours: only a referee may sell for more than was paid."""

    @abstractmethod
    def possessions(self, sheet: Any) -> list[Goods]: ...

    def carried_by(self, stat_block: Any, rulebook: Any) -> list[Goods]:
        return []

    @abstractmethod
    def hand_over(self, sheet: Any, goods: Goods, text: str) -> Entry: ...

    @abstractmethod
    def take_in(self, sheet: Any, goods: Goods, text: str) -> Delivery: ...

    def belonging(self, sheet: Any, item_id: str) -> Belonging:
        if not (found := next((each for each in self.belongings(sheet) if each.id == item_id), None)):
            raise PlayRefusedError("That item is no longer in the kit.")
        return found

    def equip(self, sheet: Any, item_id: str, *, equipped: bool) -> Equipping:
        text = f"{'Equipped' if equipped else 'Stowed'} {self.belonging(sheet, item_id).name}"
        return Equipping(item_id=item_id, equipped=equipped, text=text)
