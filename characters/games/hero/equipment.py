"""Step 9, first part."""

from functools import partial
from typing import Any, NamedTuple

from django import forms

from characters.builder.controls import Control
from characters.builder.fields import SWITCH, LineField, WholeField
from characters.builder.page import EntryForm
from characters.games.hero.page import HeroPage
from characters.rules.catalogue import offered
from characters.rules.hero.catalogue import GEAR_KINDS, MAX_COUNT, MAX_PRICE, Gear
from characters.rules.hero.draft import MAX_QUANTITY, Item
from characters.writing import Edit

QUANTITY = WholeField(MAX_QUANTITY, 1, stride=1)


class ItemForm(EntryForm):
    name = LineField(label="Item name", required=True)
    kind = forms.ChoiceField(choices={kind: kind.title() for kind in GEAR_KINDS}, initial="gear")
    price = WholeField(
        MAX_PRICE,
        empty=None,
        required=True,
        label="Price (SP)",
        error_messages={"required": "Enter a price, or 0."},
    )
    damage = LineField(label="Damage, such as 1d6 killing")
    defense = WholeField(MAX_COUNT, label="Added to PD and ED")


class Belonging(NamedTuple):
    item: Item
    quantity: Control
    equipped: Control
    remove_action: str


class EquipmentPage(HeroPage):
    heading = "Buy your equipment"
    intro = "You have 250 silver pieces. Of the armor that you equip, only the best counts."

    def lay_out(self) -> None:
        items = self.draft.build.equipment
        self.kit = [
            Belonging(
                item,
                self.attribute(f"equipment.{item.id}.quantity", f"{item.name} quantity", QUANTITY, item),
                self.attribute(f"equipment.{item.id}.equipped", "Equipped", SWITCH, item),
                self.removal("equipment", items, item, item.name),
            )
            for item in items
        ]
        self.owned = {item.key for item in items}
        wares = offered(self.draft.rulebook.catalogue.equipment)
        self.stalls = {
            title: [(gear, self.action(f"buy:{gear.key}", partial(self._buy, gear))) for gear in stock]
            for kind, title in GEAR_KINDS.items()
            if (stock := [gear for gear in wares if gear.kind == kind])
        }
        self.item_form = self.entry(ItemForm(**self.posted("item")), self._write_in)

    @property
    def tally(self) -> str:
        return f"{self.sheet.figures['money']} SP"

    def _buy(self, gear: Gear, _edit: Edit) -> None:
        self.draft.build.buy(gear, self.new_id())

    def _write_in(self, _edit: Edit, entered: dict[str, Any]) -> None:
        self.draft.build.equipment.append(Item(id=self.new_id(), **entered))
