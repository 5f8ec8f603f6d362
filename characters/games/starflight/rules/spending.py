"""Placing rolls, taking traits and buying gear."""

from characters.rules.catalogue import offered
from .allotments import Allotment
from .build import Build, Item, TraitChoice
from .catalogue import Gear, GearFigures, Trait
from .draft import Draft
from .kit import WORN_SINGLY, worn
from .skills import Slot
from .traits import LEAST_PER_SIDE

GEAR_FIELDS = set(GearFigures.model_fields)


def place_roll(build: Build, allotment: Allotment, group: str, roll: int) -> None:
    """Put a roll on a group. If it was in use, its old group takes this one's roll in exchange."""
    replaced = build.assigned.pop(group, None)
    holders = [key for key, value in build.assigned.items() if key in allotment.groups and value == roll]
    if holders and len(holders) >= build.rolls.get(allotment.purpose, []).count(roll):
        del build.assigned[holders[0]]
        if replaced is not None:
            build.assigned[holders[0]] = replaced
    build.assigned[group] = roll


def may_take(draft: Draft, trait: Trait) -> bool:
    is_new = all(choice.trait != trait.key for choice in draft.build.traits)
    return not trait.retired and (is_new or trait.kind == "complication")


def new_trait(trait: Trait, row_id: str, *, as_complication: bool) -> TraitChoice:
    """A trait at the smallest size that satisfies its side, within its own range."""
    size = -LEAST_PER_SIDE if as_complication else LEAST_PER_SIDE
    return TraitChoice(id=row_id, trait=trait.key, points=max(trait.minimum, min(size, trait.maximum)))


def on_sale(draft: Draft) -> list[Gear]:
    wares = offered(draft.rulebook.catalogue.equipment)
    return [gear for gear in wares if draft.restrictions.allows_gear(gear.key)]


def is_in_use(build: Build, slot: Slot) -> bool:
    """A retired skill takes points only from a character that already has some in it."""
    if not slot.skill.retired or slot.adult_points or slot.specialization:
        return True
    return any(changes.get(slot.key) for changes in build.ageing.values())


def copy_of(gear: Gear, row_id: str) -> Item:
    return Item(id=row_id, key=gear.key, **gear.model_dump(include=GEAR_FIELDS))


def add_item(build: Build, item: Item) -> None:
    """Stack an item on its like, or add it. Armor and shields get a row each, as spares if one is worn."""
    same = {*GEAR_FIELDS, "key"}
    for owned in build.equipment:
        if item.kind not in WORN_SINGLY and owned.model_dump(include=same) == item.model_dump(include=same):
            owned.quantity += item.quantity
            return
    item.equipped = not (item.kind in WORN_SINGLY and worn(build, item.kind))
    build.equipment.append(item)
