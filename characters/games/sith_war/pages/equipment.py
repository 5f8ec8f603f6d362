"""The gear that a character starts with."""

from typing import Any

from characters.builder.equipment import BaseEquipmentPage, KitRow, PlayedItem
from characters.builder.page import EntryForm
from characters.rules.catalogue import offered
from characters.rules.figures import counted
from characters.rules.kit_entries import MOST_IN_A_STACK
from characters.services.revisions import Edit
from characters.web.fields import LineField, WeightField, WholeField
from ..rules.build import Item
from ..rules.catalogue import MAX_CREDITS, Gear
from ..rules.draft import Draft
from ..rules.equipment import Owned, add_item, starting_kit
from ..rules.prices import paid_for
from ..rules.sheet import Sheet

QUANTITY = WholeField(MOST_IN_A_STACK, 1, stride=1, empty=1)
KIND_TITLES = {"weapon": "Weapons", "armor": "Armor", "gear": "Gear"}


class ItemForm(EntryForm):
    name = LineField(label="Item name", required=True)
    price = WholeField(MAX_CREDITS, label="Price (credits)")
    weight = WeightField(label="Weight (kg)", required=False)


class EquipmentPage(BaseEquipmentPage[Draft, Sheet]):
    heading = "Buy your gear"
    intro = (
        "You have 5,000 credits, or 6,000 as a Scoundrel and 8,000 as a Noble. A Jedi's lightsaber is free."
    )
    currency = "credits"
    balance_key = "credits"
    aisle_titles = KIND_TITLES
    search_examples = "blaster, armor, kit"
    play_page = "gear"

    def build_form(self) -> None:
        if self.is_taken_over:
            self.played_kit = [self._played(each) for each in self.live_sheet.kit]
            self.offer_approved_kit()
            return
        self.kit = [self._row(each) for each in starting_kit(self.draft)]
        self.offer_shop(offered(self.draft.catalogue.equipment), self.draft.build.equipment, self._buy)
        self.offer_writing_in(ItemForm, self._write_in)

    def _played(self, owned: Owned) -> PlayedItem:
        item, gear = owned
        return PlayedItem(owned.name, item.quantity, gear.effects, self.note_on(item.id, owned.name))

    def _row(self, owned: Owned) -> KitRow:
        item, gear = owned
        switches = {"carried": "Worn" if gear.kind == "armor" else "Carried"}
        switches |= {"mastercraft": "Mastercraft"} if gear.kind == "weapon" else {}
        paid = paid_for(self.sheet, owned)
        price = "free" if owned.cost and not paid else counted(paid, "credits")
        details = [price, gear.effects, "" if item.key else "added by hand"]
        return self.kit_row(self.draft.build.equipment, item, gear.name, details, QUANTITY, switches)

    def _buy(self, gear: Gear, _edit: Edit) -> None:
        add_item(self.draft, gear, self.new_id())

    def _write_in(self, _edit: Edit, entered: dict[str, Any]) -> None:
        self.draft.build.equipment.append(
            Item(id=self.new_id(), **entered | {"weight": entered["weight"] or 0})
        )
