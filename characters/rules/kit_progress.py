"""What a ledger makes of a kit. The build itself is never changed."""

import hashlib
from collections.abc import Iterable
from typing import Any, ClassVar, Generic, Self

from characters.rules.kit_entries import (
    MOST_IN_A_STACK,
    Equipping,
    ItemT,
    PlainHandover,
    PlainParting,
    PlainPurchase,
    PlainReceipt,
    Trade,
    with_id,
)
from characters.rules.ledger import Entry
from characters.rules.progress import EntrySummary, Progress

MOST_ROWS = 1_000


class KitProgress(Progress, Generic[ItemT]):
    """An item has a `name`, a `price`, a `quantity`, and the field that `in_use` names."""

    in_use: ClassVar[str] = "equipped"

    equipment: list[ItemT] = []
    has_moved_gear: bool = False  # or money

    def in_kit(self, item_id: str) -> Any:
        return next((owned for owned in self.equipment if owned.id == item_id), None)

    def rivals(self, draft: Any, item: Any) -> list[ItemT]:
        """What would have to come off for it to be worn."""
        return []

    def equip(self, draft: Any, item: Any, *, equipped: bool) -> None:
        for other in self.rivals(draft, item) if equipped else ():
            setattr(other, self.in_use, False)
        setattr(item, self.in_use, equipped)

    def take_out(self, item: Any, quantity: int) -> None:
        if quantity < item.quantity:
            item.quantity -= quantity
        else:
            self.equipment = [owned for owned in self.equipment if owned is not item]


class PlainKitProgress(KitProgress[ItemT], Generic[ItemT]):
    """Each item's price is what was paid for it."""

    emptied_for_money: dict[str, EntrySummary] = {}  # by id, rows whose last item went as paid for

    @classmethod
    def as_built(cls, draft: Any) -> list[ItemT]:
        """Copies of what the build holds."""
        return []

    @classmethod
    def basis_of(cls, draft: Any) -> str:
        read = draft.build.model_dump_json(include={"equipment"})
        return hashlib.sha256(f"{cls.version} {draft.rulebook.digest} {read}".encode()).hexdigest()

    @classmethod
    def start(cls, draft: Any) -> Self:
        return cls().model_copy(update={"equipment": cls.as_built(draft)})

    @classmethod
    def of(cls, draft: Any) -> Self:
        """An empty ledger's own progress holds no kit."""
        progress: Self = draft.progress if draft.ledger else cls.start(draft)
        return progress

    def as_listed(self, draft: Any, item: ItemT) -> ItemT:
        """For a game whose items copy figures from the catalogue."""
        return item

    def apply(self, draft: Any, entry: Entry, summary: EntrySummary) -> bool:
        self.has_moved_gear |= isinstance(entry, Trade | Equipping)
        match entry:
            case PlainPurchase():
                paid = -entry.income // entry.item.quantity
                return self._add(draft, [entry.item.model_copy(update={"price": paid})], summary.number)
            case PlainReceipt():
                return self._add(draft, entry.items, summary.number)
            case PlainParting():
                claimed = 0 if entry.at_profit else entry.received
                return self.remove(entry.item_id, entry.quantity, claimed, summary)
            case PlainHandover() if entry.item_id:
                return self.remove(entry.item_id, entry.quantity, entry.worth, summary)
            case Equipping():
                if not (item := self.in_kit(entry.item_id)):
                    return False
                self.equip(draft, item, equipped=entry.equipped)
        return True

    def remove(self, item_id: str, quantity: int, claimed: int, summary: EntrySummary) -> bool:
        """What is `claimed` to have been paid is judged on every replay, as a rebuild can lower it."""
        item = self.in_kit(item_id)
        if not item or quantity > item.quantity or claimed > item.price * quantity:
            return False
        if quantity == item.quantity and claimed > item.price * (quantity - 1):
            self.emptied_for_money[item_id] = summary
        self.take_out(item, quantity)
        return True

    def _add(self, draft: Any, arrivals: Iterable[ItemT], number: int) -> bool:
        """All of them or none."""
        items: list[Any] = [self.as_listed(draft, with_id(each, number)) for each in arrivals]
        if not all(map(self._has_room_for, items)):
            return False
        for item in items:
            if stack := self.in_kit(item.id):
                # No change of prices parts a stack, or lets it sell for more than was paid.
                stack.price = min(stack.price, item.price)
                stack.quantity = min(stack.quantity + item.quantity, MOST_IN_A_STACK)
            else:
                self.equip(draft, item, equipped=getattr(item, self.in_use))
                self.equipment.append(item)
        return True

    def _has_room_for(self, item: Any) -> bool:
        if not (stack := self.in_kit(item.id)):
            return len(self.equipment) < MOST_ROWS
        key = getattr(item, "key", None)
        is_same = stack.name == item.name or bool(key and key == stack.key)
        return is_same and stack.quantity + item.quantity <= MOST_IN_A_STACK
