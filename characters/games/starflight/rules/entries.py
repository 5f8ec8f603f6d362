"""Starflight's ledger entries."""

from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import Field

from characters.rules.kit_entries import Equipping, StackSize, with_id
from characters.rules.ledger import MAX_CHANGE, CounterChange, Entry, Reference, Retirement, Reversal
from characters.rules.play import AwardKind
from characters.rules.schema import MAX_AMOUNT, OMITTED_IF_EMPTY, Amount, Whole
from .build import Item, TraitChoice
from .catalogue import MAX_POINTS, Points
from .kit import WORN_SINGLY, counter_key
from .stages import LateStageKey, StageKey

MAX_AWARD = 9_999
MAX_SKILLS = 500  # in one entry

Count = Annotated[Whole, Field(ge=0, le=MAX_AWARD)]
Gain = Annotated[Whole, Field(ge=1, le=MAX_POINTS)]
Damage = Annotated[Whole, Field(ge=0, le=MAX_CHANGE)]
SlotKey = Reference  # a skill's key, or that and a specialization's id
NOTHING = Decimal("0.00")


def hundredths(amount: Decimal | int) -> int:
    return int(amount * 100)


AWARD_KINDS = (
    AwardKind("points", "points", MAX_AWARD),
    AwardKind("money", "MU", hundredths(MAX_AMOUNT), is_money=True),
    AwardKind("courses", "training courses", MAX_AWARD),
)


class Award(Entry):
    is_referees = is_reward = True
    kind: Literal["award"] = "award"
    points: Count = 0
    money: Amount = NOTHING
    courses: Count = 0

    @property
    def amounts(self) -> Mapping[str, int]:
        return {"points": self.points, "money": hundredths(self.money), "courses": self.courses}


class Spending(Entry):
    kind: Literal["spending"] = "spending"
    skill: SlotKey
    points: Gain
    others: Annotated[dict[SlotKey, Gain], Field(max_length=MAX_SKILLS), OMITTED_IF_EMPTY] = {}

    @property
    def gains(self) -> Counter[str]:
        """By skill. They stand or fall together."""
        return Counter({self.skill: self.points}) + Counter(self.others)

    @property
    def amounts(self) -> Mapping[str, int]:
        return {"points": -self.gains.total()}


class Training(Entry):
    """One course: a granted one, or else one bought at `price`."""

    kind: Literal["training"] = "training"
    skill: SlotKey
    points: Gain
    price: Amount = NOTHING

    @property
    def amounts(self) -> Mapping[str, int]:
        return {"money": -hundredths(self.price)} if self.price else {"courses": -1}


class Practice(Entry):
    """The +1 for beating a DC by 10 or more."""

    is_referees = is_reward = True
    kind: Literal["practice"] = "practice"
    skill: SlotKey

    @property
    def points(self) -> int:
        return 1


class Purchase(Entry):
    kind: Literal["purchase"] = "purchase"
    item: Item

    def renumbered(self, number: int, new_numbers: Mapping[int, int]) -> Self:
        return self.model_copy(update={"item": with_id(self.item, number)})

    @property
    def amounts(self) -> Mapping[str, int]:
        return {"money": -hundredths(self.item.cost)}


class Parting(Entry):
    """Gear sold, or with nothing received, used up or lost."""

    kind: Literal["parting"] = "parting"
    item_id: Reference
    quantity: StackSize = 1
    received: Amount = NOTHING
    at_profit: bool = False  # a referee has let it go for more than was paid
    counter: Reference = ""  # of armor or a shield that goes from a stack, and takes its damage along

    def losses_after(self, lost: Counter[str]) -> Mapping[str, int]:
        return {self.counter: -lost[self.counter]} if self.counter else {}

    @property
    def amounts(self) -> Mapping[str, int]:
        return {"money": hundredths(self.received)}


class Handover(Entry):
    """Money, or else gear, that went to someone else."""

    kind: Literal["handover"] = "handover"
    money: Amount = NOTHING
    item_id: Reference = ""
    quantity: StackSize = 1
    paid: Count = 0  # how many of them went as paid for, and so can be sold by whoever has them now
    counter: Reference = ""  # as for a parting

    def losses_after(self, lost: Counter[str]) -> Mapping[str, int]:
        return {self.counter: -lost[self.counter]} if self.counter else {}

    @property
    def amounts(self) -> Mapping[str, int]:
        return {"money": -hundredths(self.money)}


class Receipt(Entry):
    """Money or gear that came from someone else. An item's price is what was once paid for it."""

    kind: Literal["receipt"] = "receipt"
    money: Amount = NOTHING
    items: Annotated[tuple[Item, ...], Field(max_length=2)] = ()  # a stack may hold the free outfit too
    wear: Damage = 0  # of the first, if it is armor or a shield
    is_altered: bool = False  # its figures are its own, and do not follow the catalogue

    def losses_after(self, lost: Counter[str]) -> Mapping[str, int]:
        return {counter_key(item): self.wear for item in self.items[:1] if item.kind in WORN_SINGLY}

    def renumbered(self, number: int, new_numbers: Mapping[int, int]) -> Self:
        """Its wear is in the damage that is carried forward."""
        items = tuple(with_id(item, number) for item in self.items)
        return self.model_copy(update={"items": items, "wear": 0})

    @property
    def amounts(self) -> Mapping[str, int]:
        return {"money": hundredths(self.money)}


class Treatment(Entry):
    """A Vita Kit used up."""

    kind: Literal["treatment"] = "treatment"
    item_id: Reference
    healed: Damage = 0  # of the character's own HP

    def losses_after(self, lost: Counter[str]) -> Mapping[str, int]:
        return {"hp": -self.healed}


class Imposition(Entry):
    is_referees = True
    kind: Literal["imposition"] = "imposition"
    trait: TraitChoice

    def renumbered(self, number: int, new_numbers: Mapping[int, int]) -> Self:
        return self.model_copy(update={"trait": with_id(self.trait, number)})


class Lifting(Entry):
    is_referees = True
    kind: Literal["lifting"] = "lifting"
    trait_id: Reference


class Birthday(Entry):
    is_referees = is_reward = True
    kind: Literal["birthday"] = "birthday"
    stage: StageKey


class Ageing(Entry):
    """Where some of a late stage's losses and gains go."""

    kind: Literal["ageing"] = "ageing"
    stage: LateStageKey
    changes: Annotated[dict[SlotKey, Points], Field(max_length=MAX_SKILLS)]


AnyEntry = Annotated[
    CounterChange
    | Retirement
    | Reversal
    | Award
    | Spending
    | Training
    | Practice
    | Purchase
    | Parting
    | Handover
    | Receipt
    | Treatment
    | Equipping
    | Imposition
    | Lifting
    | Birthday
    | Ageing,
    Field(discriminator="kind"),
]
