"""A hero's gear and silver in play."""

from dataclasses import replace
from typing import cast

from characters.rules.catalogue import offered
from characters.rules.goods import Delivery, Goods
from characters.rules.kit import Belonging
from characters.rules.kit_entries import PlainPurchase, PlainReceipt
from characters.rules.ledger import MAX_NUMBER
from characters.rules.plain_kit import PlainKit
from characters.rules.play import AwardKind
from .catalogue import Gear
from .draft import Draft, Item, as_listed
from .sheet import Sheet

SILVER = AwardKind("money", "SP", MAX_NUMBER)


class HeroKit(PlainKit):
    currency = SILVER.label
    purchase, receipt = PlainPurchase[Item], PlainReceipt[Item]

    def described(self, sheet: Sheet, item: Item) -> Belonging:
        row = super().described(sheet, item)
        return row._replace(effects=item.effects, key=item.key, is_wearable=item.kind == "armor")

    def on_sale(self, sheet: Sheet) -> list[Gear]:
        return list(offered(cast(Draft, sheet.draft).rulebook.catalogue.equipment))

    def copy_of(self, gear: Gear) -> Item:
        return Item.model_validate({"key": gear.key, **gear.figures()})

    def take_in(self, sheet: Sheet, goods: Goods, text: str) -> Delivery:
        """An item that differs from the catalogue's keeps its own figures."""
        if not goods.is_money and as_listed(cast(Draft, sheet.draft), goods.item) != goods.item:
            goods = replace(goods, item=goods.item.model_copy(update={"key": None}))
        return super().take_in(sheet, goods, text)
