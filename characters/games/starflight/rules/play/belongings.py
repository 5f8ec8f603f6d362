"""Gear and Complications that come and go in play. Each function makes an entry, or says why it cannot."""

from decimal import Decimal

from characters.rules.kit import so_many, unused_id
from characters.rules.kit_entries import MOST_IN_A_STACK, Equipping
from characters.rules.ledger import PlayRefusedError
from characters.rules.schema import MAX_AMOUNT
from ..build import MAX_ITEMS, MAX_TRAITS, Item, TraitChoice
from ..entries import NOTHING, Imposition, Lifting, Parting, Purchase
from ..kit import WORN_SINGLY, counter_key
from ..progress import are_alike, paid_for
from ..sheet import Sheet
from ..spending import copy_of, on_sale
from ..traits import TakenTrait


def _new_id(sheet: Sheet, *others: str) -> str:
    build = sheet.played.build
    taken = {row.id for row in (*build.equipment, *build.traits)} | sheet.draft.profile.gear_notes.keys()
    taken |= sheet.draft.profile.weapon_kinds.keys()
    return unused_id(len(sheet.played.ledger), {*taken, *others})


def _owned(sheet: Sheet, item_id: str) -> Item:
    if not (item := next((each for each in sheet.played.build.equipment if each.id == item_id), None)):
        raise PlayRefusedError("That item is no longer in the kit.")
    return item


def buy(sheet: Sheet, key: str, quantity: int = 1) -> Purchase:
    gear = sheet.played.rulebook.catalogue.equipment_by_key.get(key)
    if not gear or gear not in on_sale(sheet.played):
        raise PlayRefusedError("That is not on sale.")
    return gain(sheet, copy_of(gear, "").model_copy(update={"quantity": quantity}))


def gain(sheet: Sheet, item: Item) -> Purchase:
    """Any item at any price, such as loot at 0, which is for a referee to allow."""
    item = placed(sheet, item)
    return Purchase(
        item=item, text=f"{'Bought' if item.price else 'Gained'} {so_many(item.name, item.quantity)}"
    )


def placed(sheet: Sheet, item: Item, *others: str, note: str = "") -> Item:
    """With the id of the stack that it joins, or else a new one that is none of the `others`."""
    kit, notes = sheet.played.build.equipment, sheet.draft.profile.gear_notes
    stacks = (each for each in kit if not note or notes.get(each.id) == note)
    like = next((each for each in stacks if are_alike(each, item) and item.kind not in WORN_SINGLY), None)
    if not 1 <= item.quantity <= MOST_IN_A_STACK - (like.quantity if like else 0):
        raise PlayRefusedError(f"A kit holds from 1 to {MOST_IN_A_STACK} of an item.")
    if not like and len(kit) >= MAX_ITEMS:
        raise PlayRefusedError(f"A kit holds at most {MAX_ITEMS} different items.")
    return item.model_copy(update={"id": like.id if like else _new_id(sheet, *others)})


def part_with(
    sheet: Sheet, item_id: str, quantity: int, price: Decimal | None = None, *, as_referee: bool
) -> Parting:
    """At a price for each, even 0, it is a sale. Ours: only a referee may sell for more than was paid."""
    item = _owned(sheet, item_id)
    if not 1 <= quantity <= item.quantity:
        raise PlayRefusedError(f"The kit holds {item.quantity} of {item.name}.")
    verb, price = "Used up" if price is None else "Sold", price or NOTHING
    received, paid = price * quantity, paid_for(item, quantity, sheet.free_outfit_id)
    if received > paid and not as_referee:
        cause = "as the free outfit cost nothing" if price <= item.price else "which is what it cost"
        raise PlayRefusedError(
            f"Only a GM can sell {so_many(item.name, quantity)} for more than {paid} MU, {cause}."
        )
    if not 0 <= received <= MAX_AMOUNT:
        raise PlayRefusedError(f"One sale may bring in from 0 to {MAX_AMOUNT:,} MU.")
    text = f"{verb} {so_many(item.name, quantity)}"
    return Parting(
        item_id=item_id,
        quantity=quantity,
        received=received,
        at_profit=received > paid,
        counter=counter_key(item) if item.kind in WORN_SINGLY and quantity < item.quantity else "",
        text=text,
    )


def equip(sheet: Sheet, item_id: str, *, equipped: bool) -> Equipping:
    """Putting on armor or a shield stows the one being worn."""
    text = f"{'Equipped' if equipped else 'Stowed'} {_owned(sheet, item_id).name}"
    return Equipping(item_id=item_id, equipped=equipped, text=text)


def impose(sheet: Sheet, key: str, size: int, note: str = "") -> Imposition:
    """An involuntary Complication pays nothing, and counts toward no limit."""
    trait = sheet.played.rulebook.catalogue.traits_by_key.get(key)
    if not trait or trait.minimum >= 0:
        raise PlayRefusedError("That is not a Complication.")
    if not max(-trait.maximum, 1) <= size <= -trait.minimum:
        raise PlayRefusedError(f"{trait.name} is from {max(-trait.maximum, 1)} to {-trait.minimum} points.")
    if len(sheet.traits) >= MAX_TRAITS:
        raise PlayRefusedError(f"A character has at most {MAX_TRAITS} traits.")
    choice = TraitChoice(id=_new_id(sheet), trait=key, points=-size, note=note, involuntary=True)
    return Imposition(trait=choice, text=f"Acquired {TakenTrait(choice, trait).title} -{size}")


def lift(sheet: Sheet, trait_id: str) -> Lifting:
    taken = next(
        (each for each in sheet.traits if each.choice.id == trait_id and each.choice.involuntary), None
    )
    if not taken:
        raise PlayRefusedError("Only a Complication acquired in play can be lifted.")
    return Lifting(trait_id=trait_id, text=f"Freed of {taken.title}")
