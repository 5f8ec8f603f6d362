"""The buttons of the ship's pages."""

from collections.abc import Callable
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.models import Membership, Ship
from campaigns.ship import forms, ledger, party, sharing, upkeep
from campaigns.web.actions import apply_once, back, cleaned
from campaigns.web.lookup import as_gm, as_member
from characters.api.services import RefusedError
from characters.api.ship import ShipChange


def _once(request: HttpRequest, member: Membership, act: Callable[[], object]) -> HttpResponse:
    apply_once(request, member, act)
    return back(request, member) if "Referer" in request.headers else to_ship(member)


def _aboard(
    request: HttpRequest, member: Membership, act: Callable[..., object], *args: object
) -> HttpResponse:
    """The ship is loaded once the campaign is locked."""
    return _once(request, member, lambda: act(member, ledger.ship_in(member.campaign), *args))


def _record(request: HttpRequest, member: Membership, change: Callable[[Ship], ShipChange]) -> HttpResponse:
    return _aboard(request, member, lambda _member, ship: ledger.record(member, ship, change(ship)))


def to_ship(member: Membership) -> HttpResponse:
    return redirect("campaigns:ship", member.campaign_id)


@require_POST
def commission(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm, typed = as_gm(request, campaign_id), cleaned(forms.CommissionForm(request.POST))
    return _once(request, gm, lambda: ledger.commission(gm, typed["name"]))


@require_POST
def remove(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    _aboard(request, gm := as_gm(request, campaign_id), upkeep.remove)
    return to_ship(gm)


@require_POST
def restore(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm, tap = as_gm(request, campaign_id), cleaned(forms.RestoreShipForm(request.POST))
    return _once(request, gm, lambda: upkeep.restore(gm, tap["ship"]))


@require_POST
def undo(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member, tap = as_member(request, campaign_id), cleaned(forms.ShipUndoForm(request.POST))
    return _aboard(request, member, party.undo, tap["number"])


@require_POST
def dock(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm, docked = as_gm(request, campaign_id), "launch" not in request.POST
    return _record(request, gm, lambda ship: ship.rules.dock(ship.sheet, docked=docked))


@require_POST
def counters(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)

    def change(ship: Ship) -> ShipChange:
        if "recharge" in request.POST:
            if not (recharged := ship.rules.recharge(ship.sheet)):
                raise RefusedError("The shield has nothing to recharge.")
            return recharged
        tap = cleaned(forms.ShipCounterForm(request.POST))
        if not tap["mend"]:
            return ship.rules.damage(ship.sheet, tap["amount"])
        if ship.sheet.is_lost and not member.is_gm:
            raise RefusedError(f"The {ship} is lost, and only a GM can repair it.")
        if ship.sheet.is_docked and not member.is_gm:
            raise RefusedError("In dock, repairs are bought at Starport.")
        return ship.rules.mend(ship.sheet, tap["mend"], tap["amount"])

    return _record(request, member, change)


@require_POST
def find(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm, found = as_gm(request, campaign_id), cleaned(forms.FindForm(request.POST))
    return _record(request, gm, lambda ship: ship.rules.find(ship.sheet, found["key"], found["volume"]))


@require_POST
def write_in(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm, found = as_gm(request, campaign_id), cleaned(forms.WrittenFindForm(request.POST))
    terms = found["name"], found["volume"], found["value"] or 0
    return _record(request, gm, lambda ship: ship.rules.write_in(f"find-{ship.ledger_length + 1}", *terms))


@require_POST
def jettison(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member, lot = as_member(request, campaign_id), cleaned(forms.JettisonForm(request.POST))
    return _record(request, member, lambda ship: ship.rules.jettison(ship.sheet, lot["key"], lot["volume"]))


@require_POST
def pay_in(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member, payment = as_member(request, campaign_id), cleaned(forms.PayInForm(request.POST))
    return _aboard(request, member, sharing.pay_in, payment["character"], payment["amount"])


@require_POST
def pay_out(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm, payment = as_gm(request, campaign_id), cleaned(forms.PayOutForm(request.POST))
    return _once(request, gm, lambda: sharing.share_out(gm, payment["amount"], payment["to"]))


@require_POST
def other_money(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm, payment = as_gm(request, campaign_id), cleaned(forms.OtherMoneyForm(request.POST))
    cents = -payment["amount"] if "spend" in request.POST else payment["amount"]
    return _record(request, gm, lambda ship: ship.rules.adjust_purse(cents, payment["reason"]))


@require_POST
def stow(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member, tap = as_member(request, campaign_id), cleaned(forms.LockerForm(request.POST))
    return _aboard(request, member, sharing.stow, tap["character"], tap["item"], tap["quantity"])


@require_POST
def take_out(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member, tap = as_member(request, campaign_id), cleaned(forms.LockerForm(request.POST))
    return _aboard(request, member, sharing.take_out, tap["character"], tap["item"], tap["quantity"])
