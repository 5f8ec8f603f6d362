"""The Sith War's ledger entries. None closes creation, because levels are added in the builder."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field

from characters.rules.ledger import CounterChange, Entry, Retirement, Reversal
from characters.rules.play import AwardKind
from .build import MAX_POINTS, Item, Points
from .catalogue import MAX_CREDITS, Credits

AWARD_KINDS = (
    AwardKind("credits", "credits", MAX_CREDITS),
    AwardKind("force_points", "Force Points", MAX_POINTS),
    AwardKind("dark_side_points", "Dark Side Points", MAX_POINTS),
)


class Award(Entry):
    is_referees = True
    kind: Literal["award"] = "award"
    credits: Credits = 0
    force_points: Points = 0
    dark_side_points: Points = 0

    @property
    def amounts(self) -> Mapping[str, int]:
        return self.model_dump(include={"credits", "force_points", "dark_side_points"})


class Outlay(Entry):
    credits: Credits

    @property
    def amounts(self) -> Mapping[str, int]:
        return {"credits": -self.credits}


class Payment(Outlay):
    kind: Literal["payment"] = "payment"
    for_ship: bool = False


class Purchase(Outlay):
    kind: Literal["purchase"] = "purchase"
    item: Item

    def item_as(self, number: int) -> Item:
        """An item with no id is named after its entry."""
        return self.item.model_copy(update={"id": self.item.id or f"e{number}p"})

    def renumbered(self, number: int, new_numbers: Mapping[int, int]) -> Self:
        return self.model_copy(update={"item": self.item_as(number)})


AnyEntry = Annotated[
    Award | Payment | Purchase | CounterChange | Retirement | Reversal, Field(discriminator="kind")
]
