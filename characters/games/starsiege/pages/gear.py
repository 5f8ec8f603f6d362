"""What StarSiege adds to the Gear page."""

from django import forms

from characters.play.gear import BaseGearPage, quantity_field
from characters.play.page import Entered
from characters.web.fields import LineField
from ..rules.draft import Item


class LootForm(forms.Form):
    name = LineField(label="Item name", required=True)
    quantity = quantity_field()
    reason = LineField(label="Where it came from")


class GearPage(BaseGearPage):
    template = "games/starsiege/play/gear.html"
    loot_form = LootForm

    def item_from(self, entered: Entered) -> Item:
        return Item(name=entered["name"], quantity=entered["quantity"])
