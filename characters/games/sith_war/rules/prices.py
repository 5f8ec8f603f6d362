"""What each thing in a kit cost its owner."""

from typing import cast

from .draft import Draft
from .equipment import Owned, is_lightsaber_free
from .sheet import Sheet
from .terms import LIGHTSABER


def paid_for(sheet: Sheet, owned: Owned) -> int:
    """A Jedi's first lightsaber is free, whether it came with the build or in play."""
    draft = cast(Draft, sheet.draft)
    first = next((each for each in sheet.kit if each.gear.key == LIGHTSABER), None)
    if not first or first.item.id != owned.item.id:
        return owned.cost
    is_built = any(item.id == owned.item.id for item in draft.build.equipment)
    is_free = is_lightsaber_free(sheet.career) if is_built else bool(draft.progress.free_lightsaber)
    return owned.cost - owned.gear.price * is_free
