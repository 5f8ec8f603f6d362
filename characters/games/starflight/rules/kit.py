"""What is worn, and what came free."""

from typing import TYPE_CHECKING

from .build import Build, Item
from .catalogue import GearFigures

if TYPE_CHECKING:
    from .draft import Draft

WORN_SINGLY = {"armor": "suit of armor", "shield": "shield"}
FOLLOWED_FIGURES = GearFigures.model_fields.keys() - {"price"}  # what a copy takes from a changed catalogue


def worn(build: Build, kind: str) -> list[Item]:
    return [item for item in build.equipment if item.equipped and item.kind == kind]


def counter_key(item: Item) -> str:
    """For armor and shields, each row of which keeps its own damage."""
    return f"{item.kind}.{item.id}"


def free_outfit(draft: "Draft") -> Item | None:
    outfits = [item for item in draft.build.equipment if item.kind == "outfit"]
    if outfits and draft.rulebook.options.free_outfit:
        return max(outfits, key=lambda item: item.price)
    return None
