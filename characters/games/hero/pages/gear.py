"""What HERO adds to the Gear page."""

from django import forms

from characters.play.gear import BaseGearPage, quantity_field
from characters.play.page import Entered
from characters.web.fields import LineField, WholeField
from ..rules.catalogue import GEAR_KINDS, MAX_PRICE
from ..rules.draft import Item
from ..rules.kit import HeroKit
from .equipment import ItemForm


class LootForm(ItemForm):
    price = WholeField(MAX_PRICE, label="SP paid for each")
    quantity = quantity_field()
    reason = LineField(label="Where it came from")


class SilverForm(forms.Form):
    amount = WholeField(MAX_PRICE, 1, empty=None, required=True, label="SP gained")
    reason = LineField(label="What for (optional)")


class GearPage(BaseGearPage):
    template = "games/hero/play/gear.html"
    figure_keys = ("total.pd", "total.ed", "money")
    aisle_titles = GEAR_KINDS
    loot_form = LootForm

    def build_form(self) -> None:
        super().build_form()
        if self.access.is_referee:
            self.silver = self.entry_form(
                "silver", SilverForm, lambda _now, entered: HeroKit().find_money(entered["amount"])
            )

    def item_from(self, entered: Entered) -> Item:
        return Item(**{name: value for name, value in entered.items() if name != "reason"})
