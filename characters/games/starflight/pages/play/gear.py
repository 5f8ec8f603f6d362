"""Gear in play: equip, use up, buy, sell, pay and loot."""

from decimal import Decimal
from typing import NamedTuple, cast

from django import forms
from django.core.validators import MinValueValidator

from characters.builder.shop import aisles
from characters.character_view import CharacterView
from characters.play.gear_notes import note_forms
from characters.play.page import Entered, PlayPage
from characters.rules.goods import MONEY, part_of
from characters.rules.ledger import Entry
from characters.web.fields import AmountField, LineField, WholeField
from ...rules.build import MAX_QUANTITY, Item
from ...rules.entries import hundredths
from ...rules.play import belongings, handovers
from ...rules.play.counters import wear_of
from ...rules.progress import paid_for
from ...rules.sheet import Sheet
from ...rules.spending import on_sale
from ..equipment import KIND_TITLES, ItemForm, item_from
from .weapon_forms import weapon_form

FIGURES = ("hd", "thd", "fhd", "si", "money")


def sheet_of(view: CharacterView) -> Sheet:
    return cast(Sheet, view.sheet)


def _quantity() -> WholeField:
    return WholeField(MAX_QUANTITY, 1, empty=1, initial=1)


class KitForm(forms.Form):
    """The pressed button names the item."""

    equip = forms.CharField(required=False, widget=forms.HiddenInput)
    stow = forms.CharField(required=False, widget=forms.HiddenInput)
    use = forms.CharField(required=False, widget=forms.HiddenInput)


class ShopForm(forms.Form):
    buy = forms.CharField(widget=forms.HiddenInput)


class SaleForm(forms.Form):
    quantity = _quantity()
    price = AmountField(label="MU for each", error_messages={"required": "Enter a price, or 0."})


class PaymentForm(forms.Form):
    payee = LineField(label="Who is paid", required=True, error_messages={"required": "Say who is paid."})
    amount = AmountField(
        label="MU to pay",
        validators=[MinValueValidator(Decimal("0.01"), "Use 0.01 or more.")],
        error_messages={"required": "Enter an amount."},
    )
    reason = LineField(label="What for (optional)")


class LootForm(ItemForm):
    price = AmountField(label="MU paid for each", required=False)
    quantity = _quantity()
    reason = LineField(label="Where it came from")


class GearRow(NamedTuple):
    item: Item
    sale: forms.Form
    note: forms.Form
    wear: str  # such as “20 of 50 left”, once it has stopped a hit


class GearPage(PlayPage):
    title = "Gear"
    is_tab = True
    template = "games/starflight/play/gear.html"

    def build_form(self) -> None:
        sheet = sheet_of(self.view)
        played = sheet.played
        self.figures = [sheet.figures[key] for key in FIGURES if key in sheet.figures]
        notes = note_forms(self, {item.id: item.name for item in played.build.equipment})
        self.kit = [
            GearRow(item, self._sale_form(item), notes[item.id], wear_of(sheet, item))
            for item in played.build.equipment
        ]
        self.weapon_forms = {item.id: weapon_form(self, item, played) for item in played.build.equipment}
        self.undoable = self.offer_undo(
            "purchase", "parting", "equipping", "handover", "receipt", "treatment"
        )
        self.payment = self.entry_form("pay", PaymentForm, _pay) if self.access.may_edit else None
        self.entry_form("kit", KitForm, _handle_item)
        self.entry_form("shop", ShopForm, lambda now, entered: belongings.buy(sheet_of(now), entered["buy"]))
        self.loot = self.entry_form("loot", LootForm, _loot) if self.access.is_referee else None
        self.search = self.query.get("search", "").strip()
        self.aisles = aisles(on_sale(played), KIND_TITLES, played.build.equipment, self.search)

    def _sale_form(self, item: Item) -> forms.Form:
        def sell(now: CharacterView, entered: Entered) -> Entry:
            quantity, price = entered["quantity"], entered["price"]
            return belongings.part_with(
                sheet_of(now), item.id, quantity, price, as_referee=now.access.is_referee
            )

        paid = paid_for(item, 1, sheet_of(self.view).free_outfit_id)
        return self.entry_form(f"sell.{item.id}", SaleForm, sell, initial={"price": paid})


def _handle_item(now: CharacterView, entered: Entered) -> Entry:
    if entered["use"]:
        return belongings.part_with(sheet_of(now), entered["use"], 1, as_referee=now.access.is_referee)
    return belongings.equip(
        sheet_of(now), entered["equip"] or entered["stow"], equipped=bool(entered["equip"])
    )


def _pay(now: CharacterView, entered: Entered) -> Entry:
    money = part_of(handovers.possessions(sheet_of(now)), MONEY, hundredths(entered["amount"]))
    return handovers.hand_over(money, f"Paid {money} to {entered['payee']}")


def _loot(now: CharacterView, entered: Entered) -> Entry:
    return belongings.gain(sheet_of(now), item_from(entered, "loot"))
