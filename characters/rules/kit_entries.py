"""Ledger entries for gear. The plain ones are for whole money, and gear that takes no damage."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar, cast

from pydantic import Field

from characters.rules.ledger import MAX_NUMBER, Entry, Reference
from characters.rules.schema import Row, Whole

MOST_IN_A_STACK = 999

ItemT = TypeVar("ItemT", bound=Row)
Coins = Annotated[Whole, Field(ge=0, le=MAX_NUMBER)]
StackSize = Annotated[Whole, Field(ge=1, le=MOST_IN_A_STACK)]


def with_id(row: ItemT, number: int) -> ItemT:
    """A copy. A row that a file gave no id is named after its entry."""
    return row.model_copy(update={"id": row.id or f"e{number}p"})


class Equipping(Entry):
    is_passing = True
    kind: Literal["equipping"] = "equipping"
    item_id: Reference
    equipped: bool


class Trade(Entry):
    balance: ClassVar[str] = "money"  # the key of its figure

    @property
    def income(self) -> int:
        raise NotImplementedError

    @property
    def amounts(self) -> Mapping[str, int]:
        return {self.balance: self.income} if self.income else {}


class PlainPurchase(Trade, Generic[ItemT]):
    kind: Literal["purchase"] = "purchase"
    item: ItemT

    @property
    def income(self) -> int:
        item: Any = self.item
        return cast(int, -item.price * item.quantity)

    def renumbered(self, number: int, new_numbers: Mapping[int, int]) -> Self:
        return self.model_copy(update={"item": with_id(self.item, number)})


class PlainParting(Trade):
    """Gear sold, or with nothing received, used up or lost."""

    kind: Literal["parting"] = "parting"
    item_id: Reference
    quantity: StackSize = 1
    received: Coins = 0
    at_profit: bool = False  # a referee has let it go for more than was paid

    @property
    def income(self) -> int:
        return self.received


class PlainHandover(Trade):
    """Money, or else gear, that went to someone else."""

    kind: Literal["handover"] = "handover"
    money: Coins = 0
    item_id: Reference = ""
    quantity: StackSize = 1
    worth: Coins = 0  # what whoever has the gear now can sell it for

    @property
    def income(self) -> int:
        return -self.money


class PlainReceipt(Trade, Generic[ItemT]):
    """Money or gear that came from someone else. An item's price is what was once paid for it."""

    kind: Literal["receipt"] = "receipt"
    money: Coins = 0
    items: Annotated[tuple[ItemT, ...], Field(max_length=2)] = ()  # a stack may hold a free one too

    @property
    def income(self) -> int:
        return self.money

    def renumbered(self, number: int, new_numbers: Mapping[int, int]) -> Self:
        return self.model_copy(update={"items": tuple(with_id(item, number) for item in self.items)})
