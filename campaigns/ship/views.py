"""The ship's pages."""

from typing import Any, NamedTuple
from uuid import UUID, uuid4

from django.contrib import messages
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.models import Membership, Ship
from campaigns.ship import forms, ledger, offers, sharing, upkeep
from campaigns.ship.actions import to_ship
from campaigns.web.actions import apply_once, cleaned
from campaigns.web.lookup import as_gm, as_member
from characters.api.rules import Goods, PlayRefusedError
from characters.api.services import CharacterView, RefusedError
from characters.api.web import is_up_to_date, listing, names_of, refusal_shown_on, require_get_or_post

PAGE_SIZE = 30


class Belongings(NamedTuple):
    view: CharacterView
    money: int
    items: list[Goods]

    @classmethod
    def of(cls, view: CharacterView) -> "Belongings":
        held = view.character.game.play.possessions(view.sheet)
        money = sum(each.quantity for each in held if each.is_money)
        return cls(view, money, [each for each in held if not each.is_money])


def _reader(request: HttpRequest, campaign_id: UUID, *, gm_posts: bool = False) -> Membership:
    member = (as_gm if gm_posts and request.method == "POST" else as_member)(request, campaign_id)
    if not member.campaign.game.ship:
        raise Http404
    return member


def _page(
    request: HttpRequest, member: Membership, ship: Ship | None, name: str, **more: Any
) -> HttpResponse:
    """With no ship, every page offers to commission one."""
    context = {"member": member, "campaign": member.campaign, "operation": uuid4, "ship": ship}
    context["may_act"] = not member.campaign.archived_at
    if not ship:
        removed = member.campaign.ships.order_by("-removed_at")
        return render(request, "campaigns/ship/none.html", context | {"removed": removed})
    latest = ledger.standing(ship).select_related("author").first()
    context |= {"sheet": ship.sheet, "latest": latest}
    context["may_undo"] = latest and not ledger.why_no_undo(member, ship, latest)
    return render(request, f"campaigns/ship/{name}.html", context | more)


def _offer(request: HttpRequest, ship: Ship | None, form: Form, propose: offers.Proposer) -> dict[str, Any]:
    """A poll names the offer that its reader asked for, so that no other takes its place under Confirm."""
    if not (ship and form.is_bound):
        return {}
    first_shown = request.GET.get("seen", "").partition("~")[2]
    try:
        offer = offers.ShipOffer.of(ship, propose(ship, cleaned(form)))
    except (RefusedError, PlayRefusedError) as refusal:
        return {"obstacle": str(refusal), "first_shown": first_shown}
    return {"offer": offer, "first_shown": first_shown or offer.digest}


def _confirm(request: HttpRequest, member: Membership, form: Form, propose: offers.Proposer) -> None:
    asked, shown = cleaned(form), request.POST.get("shown", "")
    apply_once(request, member, lambda: offers.confirm(member, propose, asked, shown))


@require_safe
@never_cache
def ship_page(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = _reader(request, campaign_id)
    if is_up_to_date(request, member.version):
        return HttpResponse(status=204)
    ship = Ship.of(member.campaign)
    crew = sharing.able_crew(member.campaign, None if member.is_gm else member.user_id) if ship else []
    return _page(request, member, ship, "ship", holders=[Belongings.of(view) for view in crew])


@require_get_or_post
@never_cache
def starport(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = _reader(request, campaign_id)
    if request.method == "POST":
        _confirm(request, member, forms.DealForm(request.POST), offers.deal)
        return redirect(request.path)
    if is_up_to_date(request, member.version):
        return HttpResponse(status=204)
    ship, form = Ship.of(member.campaign), forms.DealForm(request.GET if "deal" in request.GET else None)
    closed = ship and ledger.why_no_trade(member, ship)
    return _page(
        request,
        member,
        ship,
        "starport",
        form=form,
        closed=closed,
        **_offer(request, ship, form, offers.deal),
    )


@require_get_or_post
@never_cache
def travel(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = _reader(request, campaign_id, gm_posts=True)
    if request.method == "POST":
        _confirm(request, member, forms.JourneyForm(request.POST), offers.journey)
        return to_ship(member)
    if is_up_to_date(request, member.version):
        return HttpResponse(status=204)
    is_asked = any(request.GET.get(name) for name in forms.JourneyForm.base_fields)
    ship, form = Ship.of(member.campaign), forms.JourneyForm(request.GET if is_asked else None)
    if ship and (position := ship.sheet.state.place.position):
        form.fields["start"].widget.attrs["placeholder"] = f"{position[0]}, {position[1]}"
    closed = "" if member.is_gm else "A GM confirms a journey."
    return _page(
        request,
        member,
        ship,
        "travel",
        form=form,
        closed=closed,
        **_offer(request, ship, form, offers.journey),
    )


@require_safe
@never_cache
def history(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = _reader(request, campaign_id)
    if is_up_to_date(request, member.version):
        return HttpResponse(status=204)
    if not (ship := Ship.of(member.campaign)):
        return _page(request, member, None, "history")
    entries = ship.entries.select_related("author", "reversal")
    listed = listing(request, entries, "text", "stardate", *names_of("author"), size=PAGE_SIZE)
    rows = [(each, not ledger.why_no_undo(member, ship, each)) for each in listed["page"]]
    return _page(request, member, ship, "history", rows=rows, **listed)


@require_get_or_post
def settings(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    as_gm(request, campaign_id)
    gm = _reader(request, campaign_id)
    ship = Ship.of(gm.campaign)
    initial = {"name": ship.sheet.name, "crew_may_trade": ship.crew_may_trade} if ship else {}
    form = forms.ShipSettingsForm(request.POST or None, initial=initial)
    if form.is_valid():
        with refusal_shown_on(form):
            apply_once(
                request, gm, lambda: upkeep.configure(gm, ledger.ship_in(gm.campaign), **form.cleaned_data)
            )
            return to_ship(gm)
    return _page(request, gm, ship, "settings", form=form)


@require_get_or_post
def catalogue(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = _reader(request, campaign_id, gm_posts=True)
    if not (ship := Ship.of(member.campaign)):
        return _page(request, member, None, "catalogue")
    form = forms.ShipCatalogueForm(ship.sheet.catalogue, request.POST or None)
    if form.is_valid():
        with refusal_shown_on(form):
            apply_once(request, member, lambda: upkeep.set_figures(member, form.changes(), form.mineral()))
            messages.success(request, "Saved. What was bought and sold before stays as it was.")
            return redirect(request.path)
    return _page(request, member, ship, "catalogue", form=form)
