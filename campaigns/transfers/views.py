from collections.abc import Callable
from functools import partial
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.models import Membership
from campaigns.transfers import forms, giving, healing, looting
from campaigns.web.actions import apply_once, back, cleaned
from campaigns.web.lookup import as_gm, as_member
from characters.api.rules import MONEY


def _act(request: HttpRequest, member: Membership, act: Callable[..., None], *args: object) -> HttpResponse:
    apply_once(request, member, lambda: act(member, *args))
    return back(request, member) if "Referer" in request.headers else redirect(member.campaign)


@require_POST
def give_item(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member, gift = as_member(request, campaign_id), cleaned(forms.ItemGiftForm(request.POST))
    return _act(request, member, giving.give, gift["character"], gift["to"], gift["item"], gift["quantity"])


@require_POST
def give_money(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member, gift = as_member(request, campaign_id), cleaned(forms.MoneyGiftForm(request.POST))
    return _act(request, member, giving.give, gift["character"], gift["to"], MONEY, int(gift["amount"] * 100))


@require_POST
def take_loot(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member, tap = as_member(request, campaign_id), cleaned(forms.TakingForm(request.POST))
    return _act(request, member, looting.take, tap["character"], tap["foe"], tap["item"], tap["quantity"])


@require_POST
def allow_loot(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm, tap = as_gm(request, campaign_id), cleaned(forms.LootLeaveForm(request.POST))
    act = partial(looting.set_allowed, allowed=bool(tap["allow"]))
    return _act(request, gm, act, tap["allow"] or tap["forbid"])


@require_POST
def treat(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member, tap = as_member(request, campaign_id), cleaned(forms.TreatmentForm(request.POST))
    return _act(request, member, healing.treat, tap["character"], tap["patient"])


@require_POST
def rest_crew(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm, tap = as_gm(request, campaign_id), cleaned(forms.CrewRestForm(request.POST))
    if tap["undo"]:
        return _act(request, gm, healing.undo_rest, tap["undo"])
    return _act(request, gm, partial(healing.rest_crew, fully=tap["fully"]))
