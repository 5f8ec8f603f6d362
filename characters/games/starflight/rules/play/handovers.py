"""Gear and money that change hands."""

from collections import Counter
from decimal import Decimal

from characters.rules.goods import MONEY, Delivery, Goods
from characters.rules.ledger import MAX_CHANGE
from characters.rules.schema import MAX_AMOUNT
from ..build import Item
from ..entries import NOTHING, Handover, Receipt, hundredths
from ..kit import FOLLOWED_FIGURES, WORN_SINGLY, counter_key
from ..rulebook import Rulebook
from ..sheet import Sheet
from ..spending import copy_of
from ..stat_blocks import StarflightStatBlock
from .belongings import placed
from .counters import wear_of


def possessions(sheet: Sheet) -> list[Goods]:
    items = [
        Goods(
            item.id,
            item.name,
            item.quantity,
            item,
            ", ".join(filter(None, [item.effects, wear_of(sheet, item)])),
            unpaid=int(item.id == sheet.free_outfit_id),
            wear=sheet.draft.progress.losses[counter_key(item)],
            note=sheet.draft.profile.gear_notes.get(item.id, ""),
        )
        for item in sheet.played.build.equipment
    ]
    return [*items, *_purse(sheet.figures["money"].value)]


def carried_by(block: StarflightStatBlock, rulebook: Rulebook) -> list[Goods]:
    listed = rulebook.catalogue.equipment_by_key
    items = [
        Goods(key, gear.name, quantity, copy_of(gear, ""), gear.effects)
        for key, quantity in Counter(block.carries).items()
        if (gear := listed.get(key))
    ]
    return [*items, *_purse(hundredths(block.money))]


def _purse(balance: int) -> list[Goods]:
    """As much as one entry can move."""
    return [Goods(MONEY, "MU", min(balance, hundredths(MAX_AMOUNT)))] if balance > 0 else []


def hand_over(goods: Goods, text: str) -> Handover:
    if goods.is_money:
        return Handover(money=Decimal(goods.quantity) / 100, text=text)
    item: Item = goods.item
    return Handover(
        item_id=item.id,
        quantity=goods.quantity,
        paid=goods.quantity - goods.unpaid,
        counter=counter_key(item) if item.kind in WORN_SINGLY and goods.quantity < item.quantity else "",
        text=text,
    )


def take_in(sheet: Sheet, goods: Goods, text: str) -> Delivery:
    if goods.is_money:
        return Delivery(Receipt(money=Decimal(goods.quantity) / 100, text=text), [])
    item: Item = goods.item
    by_price = Counter({item.price: goods.quantity - goods.unpaid}) + Counter({NOTHING: goods.unpaid})
    rows: list[Item] = []
    for price, quantity in by_price.items():
        row = item.model_copy(update={"price": price, "quantity": quantity, "equipped": True})
        rows.append(placed(sheet, row, *(each.id for each in rows), note=goods.note))
    gear = sheet.played.rulebook.catalogue.equipment_by_key.get(item.key or "")
    is_altered = bool(gear and any(getattr(gear, name) != getattr(item, name) for name in FOLLOWED_FIGURES))
    receipt = Receipt(items=tuple(rows), wear=min(goods.wear, MAX_CHANGE), is_altered=is_altered, text=text)
    return Delivery(receipt, [row.id for row in rows])
