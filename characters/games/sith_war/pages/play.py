"""Spending credits in play, and the way to the next level."""

from typing import cast

from django import forms

from characters.builder.shop import aisles
from characters.character_view import CharacterView
from characters.play.awards import award_form
from characters.play.gear_notes import note_forms
from characters.play.page import Entered, PlayPage
from characters.rules.catalogue import offered
from characters.rules.ledger import Entry, PlayRefusedError
from characters.web.fields import LineField, WholeField
from ..rules import play
from ..rules.catalogue import MAX_CREDITS
from ..rules.draft import Draft
from ..rules.sheet import Sheet
from .equipment import KIND_TITLES


class PaymentForm(forms.Form):
    amount = WholeField(MAX_CREDITS, 1, empty=None, required=True, label="Credits")
    reason = LineField(label="For")
    for_ship = forms.BooleanField(label="Toward the ship's balance", required=False)


class PurchaseForm(forms.Form):
    buy = forms.CharField(widget=forms.HiddenInput)


class CreditsPage(PlayPage):
    title = "Credits"
    is_tab = True
    template = "games/sith-war/play/credits.html"

    def build_form(self) -> None:
        draft, sheet = cast(Draft, self.view.draft), cast(Sheet, self.view.sheet)
        self.payment = self.entry_form("pay", PaymentForm, _pay)
        if not sheet.deal:
            del self.payment.fields["for_ship"]
        self.entry_form("shop", PurchaseForm, _buy)
        self.aisles = aisles(
            offered(draft.catalogue.equipment), KIND_TITLES, [each.item for each in sheet.kit]
        )
        notes = note_forms(self, {each.item.id: each.name for each in sheet.kit})
        self.kit = [(each, notes[each.item.id]) for each in sheet.kit]
        self.undoable = self.offer_undo("payment", "purchase")
        self.award = award_form(self)


def _pay(now: CharacterView, entered: Entered) -> Entry:
    return play.pay(cast(Sheet, now.sheet), entered["amount"], for_ship=entered.get("for_ship", False))


def _buy(now: CharacterView, entered: Entered) -> Entry:
    for gear in offered(cast(Draft, now.draft).catalogue.equipment):
        if gear.key == entered["buy"]:
            return play.buy(cast(Sheet, now.sheet), gear)
    raise PlayRefusedError("That is no longer on sale.")


class LevelUpPage(PlayPage):
    title = "Level up"
    template = "games/sith-war/play/level_up.html"
    has_own_route = True
