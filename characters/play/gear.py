"""Gear in play: equip, use up, buy, sell, pay and loot. Each game subclasses the page."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any, ClassVar, NamedTuple, cast

from django import forms
from django.core.validators import MinValueValidator
from django.utils.text import capfirst

from characters.character_view import CharacterView
from characters.play.gear_notes import note_forms
from characters.play.page import Entered, PlayPage
from characters.rules.goods import MONEY, part_of
from characters.rules.kit import Belonging, KitRules
from characters.rules.kit_entries import MOST_IN_A_STACK
from characters.rules.ledger import Entry
from characters.web.fields import AmountField, LineField, WholeField
from characters.web.shop import aisles

GEAR_ENTRIES = ("purchase", "parting", "equipping", "handover", "receipt", "treatment", "payment")


def quantity_field() -> WholeField:
    return WholeField(MOST_IN_A_STACK, 1, empty=1, initial=1)


class KitForm(forms.Form):
    """The pressed button names the item."""

    equip = forms.CharField(required=False, widget=forms.HiddenInput)
    stow = forms.CharField(required=False, widget=forms.HiddenInput)
    use = forms.CharField(required=False, widget=forms.HiddenInput)


class ShopForm(forms.Form):
    buy = forms.CharField(widget=forms.HiddenInput)


class SaleForm(forms.Form):
    quantity = quantity_field()
    price = AmountField(error_messages={"required": "Enter a price, or 0."})


class PaymentForm(forms.Form):
    payee = LineField(label="Who is paid", required=True, error_messages={"required": "Say who is paid."})
    amount = AmountField(
        validators=[MinValueValidator(Decimal("0.01"), "Use 0.01 or more.")],
        error_messages={"required": "Enter an amount."},
    )
    reason = LineField(label="What for (optional)")


class GearRow(NamedTuple):
    item: Belonging
    sale: forms.Form | None
    note: forms.Form


class BaseGearPage(PlayPage):
    """Its template, if it needs one, extends characters/play/gear.html."""

    title = "Gear"
    is_tab = True
    template = "characters/play/gear.html"
    figure_keys: ClassVar[tuple[str, ...]] = ()  # of the figures that gear moves
    aisle_titles: ClassVar[Mapping[str, str]] = {}  # by the kind of gear
    loot_form: ClassVar[type[forms.Form]]

    @property
    def rules(self) -> KitRules:
        return cast(KitRules, self.play.kit)

    def item_from(self, entered: Entered) -> Any:
        """What was entered in the `loot_form`."""
        raise NotImplementedError

    def build_form(self) -> None:
        rules, sheet = self.rules, self.view.sheet
        self.currency, self.balance = rules.currency, sheet.figures.get(rules.balance)
        self.figures = [sheet.figures[key] for key in self.figure_keys if key in sheet.figures]
        items = rules.belongings(sheet)
        notes = note_forms(self, {item.id: item.name for item in items})
        self.kit = [GearRow(item, self._sale_form(item), notes[item.id]) for item in items]
        self.undoable = self.offer_undo(*GEAR_ENTRIES)
        self.entry_form("kit", KitForm, self._handle_item)
        self.payment = self.payment_form() if self.currency and self.access.may_edit else None
        # Where nothing has a price, there is nothing for a GM to guard.
        may_add = self.access.is_referee or not self.currency
        self.loot = self.entry_form("loot", self.loot_form, self._loot) if may_add else None
        if self.aisle_titles:
            self.entry_form("shop", ShopForm, lambda now, entered: rules.buy(now.sheet, entered["buy"]))
            self.search = self.query.get("search", "").strip()
            self.aisles = aisles(rules.on_sale(sheet), self.aisle_titles, items, self.search)

    def payment_form(self) -> forms.Form:
        form = self.entry_form("pay", PaymentForm, self._pay)
        form.fields["amount"].label = f"{capfirst(self.currency)} to pay"
        return form

    def _sale_form(self, item: Belonging) -> forms.Form | None:
        def sell(now: CharacterView, entered: Entered) -> Entry:
            quantity, price = entered["quantity"], entered["price"]
            return self.rules.part_with(now.sheet, item.id, quantity, price, as_referee=now.access.is_referee)

        if not self.currency:
            return None
        form = self.entry_form(f"sell.{item.id}", SaleForm, sell, initial={"price": item.resale})
        form.fields["price"].label = f"{capfirst(self.currency)} for each"
        return form

    def _handle_item(self, now: CharacterView, entered: Entered) -> Entry:
        if entered["use"]:
            return self.rules.part_with(now.sheet, entered["use"], 1, as_referee=now.access.is_referee)
        item_id = entered["equip"] or entered["stow"]
        return self.rules.equip(now.sheet, item_id, equipped=bool(entered["equip"]))

    def _pay(self, now: CharacterView, entered: Entered) -> Entry:
        money = part_of(self.rules.possessions(now.sheet), MONEY, int(entered["amount"] * 100))
        return self.rules.hand_over(now.sheet, money, f"Paid {money} to {entered['payee']}")

    def _loot(self, now: CharacterView, entered: Entered) -> Entry:
        return self.rules.gain(now.sheet, self.item_from(entered))
