"""What has been bought and paid for in play."""

from typing import Any

from characters.rules import progress
from characters.rules.ledger import Entry
from characters.rules.progress import EntrySummary
from .build import Item
from .entries import Payment, Purchase
from .terms import LIGHTSABER


class Progress(progress.Progress):
    version = 3

    bought: list[Item] = []
    paid_on_ship: int = 0
    last_instalment: EntrySummary | None = None
    free_lightsaber: EntrySummary | None = None

    def apply(self, draft: Any, entry: Entry, summary: EntrySummary) -> bool:
        if isinstance(entry, Purchase):
            self.bought.append(entry.item_as(summary.number))
            if entry.item.key == LIGHTSABER and entry.item.price and not entry.credits:
                self.free_lightsaber = summary
        elif isinstance(entry, Payment) and entry.for_ship:
            self.paid_on_ship += entry.credits
            self.last_instalment = summary
        return True
