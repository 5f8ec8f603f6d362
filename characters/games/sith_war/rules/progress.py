"""What has been bought and paid for in play."""

from typing import Any

from characters.rules.kit_entries import with_id
from characters.rules.kit_progress import PlainKitProgress
from characters.rules.ledger import Entry
from characters.rules.progress import EntrySummary
from .build import Item
from .catalogue import MAX_CREDITS, Gear
from .entries import Payment, Purchase, Treatment
from .terms import LIGHTSABER, MASTERCRAFT_PRICE


def _listed(draft: Any, item: Item) -> Gear | None:
    gear: Gear | None = draft.catalogue.by_key("equipment").get(item.key or "")
    return gear


def _is_armor(draft: Any, item: Item) -> bool:
    return (gear := _listed(draft, item)) is not None and gear.kind == "armor"


def _as_paid_for(draft: Any, item: Item) -> Item:
    """A build's row from the catalogue holds only its key."""
    if not (gear := _listed(draft, item)):
        return item.model_copy()
    price = gear.price * (MASTERCRAFT_PRICE if item.mastercraft and gear.kind == "weapon" else 1)
    return item.model_copy(
        update={"name": gear.name, "price": min(price, MAX_CREDITS), "weight": gear.weight}
    )


class SithWarProgress(PlainKitProgress[Item]):
    version = 4
    in_use = "carried"

    bought: list[Item] = []
    paid_on_ship: int = 0
    last_instalment: EntrySummary | None = None
    free_lightsaber: EntrySummary | None = None

    @classmethod
    def as_built(cls, draft: Any) -> list[Item]:
        return [_as_paid_for(draft, item) for item in draft.build.equipment]

    def rivals(self, draft: Any, item: Item) -> list[Item]:
        if not _is_armor(draft, item):
            return []
        return [each for each in self.equipment if each.carried and _is_armor(draft, each)]

    def apply(self, draft: Any, entry: Entry, summary: EntrySummary) -> bool:
        if not super().apply(draft, entry, summary):
            return False
        if isinstance(entry, Treatment):
            self.has_moved_gear = True
            return self.remove(entry.item_id, 1, 0, summary)
        if isinstance(entry, Purchase):
            self.bought.append(with_id(entry.item, summary.number))
            if entry.item.key == LIGHTSABER and entry.item.price and not entry.credits:
                self.free_lightsaber = summary
        elif isinstance(entry, Payment) and entry.for_ship:
            self.paid_on_ship += entry.credits
            self.last_instalment = summary
        return True
