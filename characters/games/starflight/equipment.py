"""Step 9, last part: the kit and the shop."""

from functools import partial
from typing import Any, NamedTuple, get_args

from django import forms

from characters.builder.controls import Control
from characters.builder.fields import SWITCH, AmountField, LineField, WholeField
from characters.builder.page import EntryForm
from characters.games.starflight.page import StarflightPage
from characters.rules.searching import has_words
from characters.rules.starflight.build import MAX_QUANTITY, Item
from characters.rules.starflight.catalogue import KIND_OF_FIGURE, MAX_GEAR_FIGURE, MAX_POINTS, Gear, GearKind
from characters.rules.starflight.equipment import free_outfit
from characters.rules.starflight.spending import add_item, copy_of, on_sale
from characters.writing import Edit

QUANTITY = WholeField(MAX_QUANTITY, 1, stride=1)
KIND_TITLES = {
    "weapon": "Weapons",
    "armor": "Armor",
    "shield": "Shields",
    "outfit": "Outfits",
    "gear": "Gear",
}


class ItemForm(EntryForm):
    name = LineField(label="Item name", required=True)
    kind = forms.ChoiceField(choices=[(kind, kind.title()) for kind in get_args(GearKind)], initial="gear")
    price = AmountField(label="Price (MU)", error_messages={"required": "Enter a price, or 0."})
    damage = WholeField(MAX_GEAR_FIGURE, label="Damage (weapons)")
    non_lethal = forms.BooleanField(label="Damage is non-lethal", required=False)
    ahp = WholeField(MAX_GEAR_FIGURE, label="AHP (armor)")
    shp = WholeField(MAX_GEAR_FIGURE, label="SHP (shields)")
    hd_penalty = WholeField(MAX_POINTS, label="HD penalty")
    hd_bonus = WholeField(MAX_POINTS, label="HD bonus")

    def clean(self) -> None:
        for figure, kind in KIND_OF_FIGURE.items():
            if self.cleaned_data.get(figure) and self.cleaned_data.get("kind") != kind:
                self.add_error(figure, f"This counts only when the kind is {kind.title()}.")


class KitRow(NamedTuple):
    name: str
    item: Item
    is_free: bool
    quantity: Control
    equipped: Control
    remove_action: str


class Ware(NamedTuple):
    gear: Gear
    owned: int
    buy_action: str


class EquipmentPage(StarflightPage):
    heading = "Buy your equipment"
    intro = (
        "You start with 30 MU plus your Wealth, and one outfit is usually free. "
        "Wear one suit of armor and one shield at most."
    )

    def lay_out(self) -> None:
        build = self.draft.build
        self.wares = {gear.key: gear for gear in on_sale(self.draft)}
        free = free_outfit(self.draft)
        self.kit = [self._row(item, is_free=item is free) for item in build.equipment]
        self.search = self.offer_search()
        wares = [self._ware(gear) for gear in self.wares.values()]
        found = [ware for ware in wares if matches(ware.gear, self.search)]
        self.aisles = [
            (kind, title, stock)
            for kind, title in KIND_TITLES.items()
            if (stock := [ware for ware in found if ware.gear.kind == kind])
        ]
        self.item_form = None
        if self.draft.restrictions.allows_gear(None):
            self.item_form = self.entry(ItemForm(**self.posted("item")), self._add_by_hand)

    @property
    def tally(self) -> str:
        return f"{self.sheet.figures['money']} MU"

    def _row(self, item: Item, *, is_free: bool) -> KitRow:
        name = f"equipment.{item.id}"
        may_buy_more = item.key in self.wares if item.key else self.draft.restrictions.allows_gear(None)
        quantity = QUANTITY if may_buy_more else WholeField(item.quantity, 1, stride=1)
        return KitRow(
            name,
            item,
            is_free,
            self.attribute(f"{name}.quantity", f"{item.name} quantity", quantity, item),
            self.attribute(f"{name}.equipped", f"{item.name} equipped", SWITCH, item),
            self.removal("equipment", self.draft.build.equipment, item, item.name),
        )

    def _ware(self, gear: Gear) -> Ware:
        owned = sum(item.quantity for item in self.draft.build.equipment if item.key == gear.key)
        return Ware(gear, owned, self.action(f"buy:{gear.key}", partial(self._buy, gear)))

    def _buy(self, gear: Gear, _edit: Edit) -> str | None:
        add_item(self.draft.build, item := copy_of(gear, self.new_id()))
        return None if item.equipped else f"Bought {item.name} as a spare. Swap it in under Your kit"

    def _add_by_hand(self, _edit: Edit, entered: dict[str, Any]) -> None:
        figures = {name: entered[name] for name in ("name", "kind", "price", *KIND_OF_FIGURE)}
        hd = entered["hd_bonus"] - entered["hd_penalty"]
        add_item(self.draft.build, Item(id=self.new_id(), lethal=not entered["non_lethal"], hd=hd, **figures))


def matches(gear: Gear, search: str) -> bool:
    return has_words(f"{gear.name} {KIND_TITLES[gear.kind]} {gear.effects} {gear.description}", search)
