"""The Sith War's ledger entries. None closes creation, because levels are added in the builder."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from characters.rules.kit_entries import Equipping, PlainHandover, PlainParting, PlainPurchase, PlainReceipt
from characters.rules.ledger import MAX_CHANGE, CounterChange, Entry, Reference, Retirement, Reversal
from characters.rules.play import AwardKind
from characters.rules.schema import Whole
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


class Purchase(PlainPurchase[Item], Outlay):
    balance = "credits"

    @property
    def income(self) -> int:
        return -self.credits


class Parting(PlainParting):
    balance = "credits"


class Handover(PlainHandover):
    balance = "credits"


class Receipt(PlainReceipt[Item]):
    balance = "credits"


class Treatment(Entry):
    """A medpac used up."""

    kind: Literal["treatment"] = "treatment"
    item_id: Reference
    healed: Annotated[Whole, Field(ge=0, le=MAX_CHANGE)] = 0  # of the character's own Wounds

    def losses_after(self, lost: Counter[str]) -> Mapping[str, int]:
        return {"wounds": -self.healed}


AnyEntry = Annotated[
    Award
    | Payment
    | Purchase
    | Parting
    | Handover
    | Receipt
    | Treatment
    | Equipping
    | CounterChange
    | Retirement
    | Reversal,
    Field(discriminator="kind"),
]
