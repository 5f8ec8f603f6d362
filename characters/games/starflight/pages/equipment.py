"""Step 9, last part: the kit and the shop."""

from functools import partial
from typing import Any, get_args

from django import forms

from characters.builder.controls import Control, Option
from characters.builder.equipment import BaseEquipmentPage, KitRow, PlayedItem
from characters.builder.page import EntryForm
from characters.rules.kit_entries import MOST_IN_A_STACK
from characters.services.revisions import Edit
from characters.web.fields import AmountField, LineField, LossField, WholeField
from ..rules.build import Item
from ..rules.catalogue import KIND_OF_FIGURE, MAX_GEAR_FIGURE, MAX_POINTS, Gear, GearKind
from ..rules.draft import Draft
from ..rules.kit import free_outfit
from ..rules.sheet import Sheet
from ..rules.spending import add_item, copy_of, on_sale
from ..rules.weapon_kinds import WEAPON_KINDS
from ..rules.weapons import is_owners_choice

QUANTITY = WholeField(MOST_IN_A_STACK, 1, stride=1)
ATTACK_CHOICES = {"": "Not said: offer melee and ranged"} | WEAPON_KINDS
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
    hd_penalty = LossField(MAX_POINTS, label="HD penalty")
    hd_bonus = WholeField(MAX_POINTS, -MAX_POINTS, label="HD bonus")

    def clean(self) -> None:
        for figure, kind in KIND_OF_FIGURE.items():
            if self.cleaned_data.get(figure) and self.cleaned_data.get("kind") != kind:
                self.add_error(figure, f"This counts only when the kind is {kind.title()}.")
        if self.cleaned_data.get("hd_bonus", 0) - self.cleaned_data.get("hd_penalty", 0) < -MAX_POINTS:
            self.add_error("hd_penalty", f"Together, these may take at most {MAX_POINTS} off.")


def item_from(entered: dict[str, Any], row_id: str) -> Item:
    """What was entered in an `ItemForm`."""
    return Item(
        id=row_id,
        price=entered["price"] or 0,
        quantity=entered.get("quantity", 1),
        lethal=not entered["non_lethal"],
        hd=entered["hd_bonus"] - entered["hd_penalty"],
        **{name: entered[name] for name in ("name", "kind", *KIND_OF_FIGURE)},
    )


class EquipmentPage(BaseEquipmentPage[Draft, Sheet]):
    intro = (
        "You start with 30 MU plus your Wealth, and one outfit is usually free. "
        "Wear one suit of armor and one shield at most."
    )
    currency = "MU"
    aisle_titles = {"outfit": KIND_TITLES["outfit"]} | KIND_TITLES  # first, because one is free
    search_examples = "gun, armor, doctor"
    play_page = "gear"

    def build_form(self) -> None:
        if self.is_taken_over:
            self.played_kit = [
                PlayedItem(
                    item.name,
                    item.quantity,
                    f"{item.effects}{' (not equipped)' * (not item.equipped)}",
                    self.note_on(item.id, item.name),
                    choice=self._weapon_kind(item),
                )
                for item in self.live_sheet.played.build.equipment
            ]
            self.offer_approved_kit()
            return
        items, stock, free = self.draft.build.equipment, on_sale(self.draft), free_outfit(self.draft)
        may_buy: set[str | None] = {gear.key for gear in stock}
        if self.draft.restrictions.allows_gear(None):
            may_buy.add(None)
            self.offer_writing_in(ItemForm, self._write_in)
        self.kit = [self._row(item, is_free=item is free, may_buy_more=item.key in may_buy) for item in items]
        self.free_kind = "outfit" if self.draft.rulebook.options.free_outfit and not free else ""
        self.suited = self.draft.role.kit if self.draft.role else ()
        self.offer_shop(stock, items, self._buy)

    def _row(self, item: Item, *, is_free: bool, may_buy_more: bool) -> KitRow:
        gift = ", one free" if item.quantity > 1 else ", free"
        details = [f"{item.cost} MU{gift * is_free}", item.effects, "" if item.key else "added by hand"]
        quantity = QUANTITY if may_buy_more else WholeField(item.quantity, 1, stride=1)
        row = self.kit_row(self.draft.build.equipment, item, item.name, details, quantity)
        return row._replace(choice=self._weapon_kind(item))

    def _weapon_kind(self, item: Item) -> Control | None:
        if not is_owners_choice(item, self.draft):
            return None
        return self.control(
            f"equipment.{item.id}.attack",
            f"Attack with {item.name}",
            forms.ChoiceField(choices=ATTACK_CHOICES, required=False),
            self.draft.profile.weapon_kinds.get(item.id, ""),
            partial(self.draft.profile.set_weapon_kind, item.id),
            options=[Option(*each) for each in ATTACK_CHOICES.items()],
        )

    def _buy(self, gear: Gear, _edit: Edit) -> str | None:
        add_item(self.draft.build, item := copy_of(gear, self.new_id()))
        return None if item.equipped else f"Bought {item.name} as a spare. Swap it in under Your kit"

    def _write_in(self, _edit: Edit, entered: dict[str, Any]) -> None:
        add_item(self.draft.build, item_from(entered, self.new_id()))
