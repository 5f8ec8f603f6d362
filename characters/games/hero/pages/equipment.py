"""Step 9, first part."""

from typing import Any, cast

from django import forms

from characters.builder.equipment import BaseEquipmentPage, KitRow, PlayedItem
from characters.builder.page import EntryForm
from characters.rules.catalogue import offered
from characters.rules.kit_entries import MOST_IN_A_STACK
from characters.services.revisions import Edit
from characters.web.fields import LineField, WholeField
from ..rules.catalogue import GEAR_KINDS, MAX_COUNT, MAX_PRICE, Gear
from ..rules.draft import Draft, Item
from ..rules.sheet import Sheet

QUANTITY = WholeField(MOST_IN_A_STACK, 1, stride=1)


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


class EquipmentPage(BaseEquipmentPage[Draft, Sheet]):
    intro = "You have 250 silver pieces. Of the armor that you equip, only the best counts."
    currency = "SP"
    aisle_titles = GEAR_KINDS
    search_examples = "sword, armor, rope"
    play_page = "gear"

    def build_form(self) -> None:
        if self.is_taken_over:
            self.played_kit = [
                PlayedItem(item.name, item.quantity, item.effects, self.note_on(item.id, item.name))
                for item in cast(Draft, self.live_sheet.draft).kit
            ]
            self.offer_approved_kit()
            return
        items = self.draft.build.equipment
        self.kit = [self._row(item) for item in items]
        self.offer_shop(offered(self.draft.rulebook.catalogue.equipment), items, self._buy)
        self.offer_writing_in(ItemForm, self._write_in)

    def _row(self, item: Item) -> KitRow:
        details = [f"{item.cost} SP", item.effects, "" if item.key else "added by hand"]
        return self.kit_row(self.draft.build.equipment, item, item.name, details, QUANTITY)

    def _buy(self, gear: Gear, _edit: Edit) -> None:
        self.draft.build.buy(gear, self.new_id())

    def _write_in(self, _edit: Edit, entered: dict[str, Any]) -> None:
        self.draft.build.equipment.append(Item(id=self.new_id(), **entered))
