"""Starflight's kit, behind the interface that every game shares."""

from decimal import Decimal

from characters.rules.goods import Delivery, Goods
from characters.rules.kit import Belonging, KitRules
from characters.rules.ledger import Entry
from ..build import Item
from ..catalogue import Gear
from ..progress import paid_for
from ..sheet import Sheet
from ..spending import on_sale
from . import belongings, handovers
from .counters import wear_of


class StarflightKit(KitRules):
    currency = "MU"

    def belongings(self, sheet: Sheet) -> list[Belonging]:
        return [
            Belonging(
                item.id,
                item.name,
                item.quantity,
                item.equipped,
                item.price,
                paid_for(item, 1, sheet.free_outfit_id),
                item.effects,
                item.key,
                wear_of(sheet, item),
            )
            for item in sheet.played.build.equipment
        ]

    def on_sale(self, sheet: Sheet) -> list[Gear]:
        return on_sale(sheet.played)

    def buy(self, sheet: Sheet, key: str) -> Entry:
        return belongings.buy(sheet, key)

    def gain(self, sheet: Sheet, item: Item) -> Entry:
        return belongings.gain(sheet, item)

    def part_with(
        self, sheet: Sheet, item_id: str, quantity: int, price: Decimal | None = None, *, as_referee: bool
    ) -> Entry:
        return belongings.part_with(sheet, item_id, quantity, price, as_referee=as_referee)

    def possessions(self, sheet: Sheet) -> list[Goods]:
        return handovers.possessions(sheet)

    def hand_over(self, sheet: Sheet, goods: Goods, text: str) -> Entry:
        return handovers.hand_over(goods, text)

    def take_in(self, sheet: Sheet, goods: Goods, text: str) -> Delivery:
        return handovers.take_in(sheet, goods, text)
