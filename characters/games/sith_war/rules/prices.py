"""What each thing in a kit cost its owner."""

from typing import cast

from .draft import Draft
from .equipment import Owned, is_lightsaber_free
from .sheet import Sheet
from .terms import LIGHTSABER


def paid_for(sheet: Sheet, owned: Owned) -> int:
    """What came in play knows its price, which is 0 for loot. A Jedi's first lightsaber is free."""
    draft = cast(Draft, sheet.draft)
    if all(item.id != owned.item.id for item in draft.build.equipment):
        return owned.item.price * owned.item.quantity
    first = next((each for each in sheet.kit if each.gear.key == LIGHTSABER), None)
    is_free = bool(first and first.item.id == owned.item.id) and is_lightsaber_free(sheet.career)
    return owned.cost - owned.gear.price * is_free
