"""What Starflight adds to the Gear page."""

from typing import cast

from characters.character_view import CharacterView
from characters.play.gear import BaseGearPage, quantity_field
from characters.play.page import Entered
from characters.web.fields import AmountField, LineField
from ...rules.build import Item
from ...rules.sheet import Sheet
from ..equipment import KIND_TITLES, ItemForm, item_from
from .weapon_forms import weapon_form


def sheet_of(view: CharacterView) -> Sheet:
    return cast(Sheet, view.sheet)


class LootForm(ItemForm):
    price = AmountField(label="MU paid for each", required=False)
    quantity = quantity_field()
    reason = LineField(label="Where it came from")


class GearPage(BaseGearPage):
    template = "games/starflight/play/gear.html"
    figure_keys = ("hd", "thd", "fhd", "si", "money")
    aisle_titles = KIND_TITLES
    loot_form = LootForm

    def build_form(self) -> None:
        super().build_form()
        played = sheet_of(self.view).played
        self.weapon_forms = {item.id: weapon_form(self, item, played) for item in played.build.equipment}

    def item_from(self, entered: Entered) -> Item:
        return item_from(entered, "loot")
