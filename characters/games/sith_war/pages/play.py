"""What The Sith War adds to the Gear page, and the way to the next level."""

from typing import cast

from django import forms

from characters.character_view import CharacterView
from characters.play.awards import award_form
from characters.play.gear import BaseGearPage, quantity_field
from characters.play.page import Entered, PlayPage
from characters.rules.ledger import Entry
from characters.web.fields import LineField, WholeField
from ..rules import play
from ..rules.build import Item
from ..rules.catalogue import MAX_CREDITS
from ..rules.sheet import Sheet
from .equipment import KIND_TITLES, ItemForm


class CreditsForm(forms.Form):
    amount = WholeField(MAX_CREDITS, 1, empty=None, required=True, label="Credits")
    reason = LineField(label="For")
    for_ship = forms.BooleanField(label="Toward the ship's balance", required=False)


class LootForm(ItemForm):
    listed = forms.ChoiceField(label="From the list", required=False)
    name = LineField(label="Or else its name")
    price = WholeField(MAX_CREDITS, label="Credits paid for each")
    quantity = quantity_field()
    reason = LineField(label="Where it came from")
    field_order = ("listed", "name")

    def clean(self) -> None:
        if not self.errors and bool(self.cleaned_data["listed"]) == bool(self.cleaned_data["name"]):
            self.add_error("name", "Either choose an item from the list, or name one.")


class GearPage(BaseGearPage):
    template = "games/sith-war/play/gear.html"
    figure_keys = ("defense", "dr", "speed", "credits", "ship.balance")
    aisle_titles = KIND_TITLES
    loot_form = LootForm

    def build_form(self) -> None:
        super().build_form()
        self.award = award_form(self)
        if self.loot:
            self.listed = {gear.key: gear for gear in self.rules.on_sale(self.view.sheet)}
            names = sorted(((key, gear.name) for key, gear in self.listed.items()), key=lambda each: each[1])
            cast(forms.ChoiceField, self.loot.fields["listed"]).choices = [("", "Not listed"), *names]

    def payment_form(self) -> forms.Form:
        form = self.entry_form("pay", CreditsForm, _pay)
        if not cast(Sheet, self.view.sheet).deal:
            del form.fields["for_ship"]
        return form

    def item_from(self, entered: Entered) -> Item:
        paid = {"price": entered["price"], "quantity": entered["quantity"]}
        if gear := self.listed.get(entered["listed"]):
            return Item(key=gear.key, name=gear.name, weight=gear.weight, **paid)
        return Item(name=entered["name"], weight=entered["weight"] or 0, **paid)


def _pay(now: CharacterView, entered: Entered) -> Entry:
    return play.pay(cast(Sheet, now.sheet), entered["amount"], for_ship=entered.get("for_ship", False))


class LevelUpPage(PlayPage):
    title = "Level up"
    template = "games/sith-war/play/level_up.html"
    has_own_route = True
