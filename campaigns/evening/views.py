from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns.evening import ending, profit, services
from campaigns.evening.forms import EveningRewardsForm
from campaigns.models import Evening, Membership, Ship
from campaigns.roster.board import active_crew_of
from campaigns.ship.sharing import able_crew
from campaigns.table import wrap_up
from campaigns.table.readiness import is_in_play, why_not_ready
from campaigns.web.lookup import as_gm
from characters.api.web import PAGE_SIZE, refusal_shown_on, require_get_or_post


@require_POST
def begin(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = as_gm(request, campaign_id)
    evening = services.draft(gm, timezone.localdate(), over_edits="again" in request.POST)
    return redirect("campaigns:evening", campaign_id, evening.entry_id)


@require_get_or_post
@never_cache
def finish(request: HttpRequest, campaign_id: UUID, entry_id: UUID) -> HttpResponse:
    gm = as_gm(request, campaign_id)
    evening = get_object_or_404(gm.campaign.evenings, entry=entry_id)
    if evening != services.unpublished(gm):
        return redirect(evening.entry)
    ship = Ship.of(gm.campaign)
    suggested = profit.unshared(ship) if ship else 0
    form = _form(request, gm, ship)
    if form.is_valid():
        with refusal_shown_on(form):
            ending.end(gm, evening, form, request.POST.dict())
            messages.success(request, "The recap is published. Send its link to anyone who was away.")
            return redirect(evening.entry)
    context = {"form": form, "ship": ship, "suggested": suggested, "checks": _checks(request, gm)}
    return render(request, "campaigns/evening/evening.html", context | _recap(gm, evening))


def _form(request: HttpRequest, gm: Membership, ship: Ship | None) -> EveningRewardsForm:
    crew = [view for view in active_crew_of(gm) if is_in_play(view)]
    payees = able_crew(gm.campaign) if ship else []
    initial = {
        "to": [str(view.character.pk) for view in crew],
        "among": [str(view.character.pk) for view in payees],
    }
    data = request.POST if request.method == "POST" else None
    return EveningRewardsForm(gm.campaign.game, crew, payees, data=data, initial=initial)


def _checks(request: HttpRequest, gm: Membership) -> list[tuple[object, ...]]:
    """Each with its character, why that is not ready for a +1, and the answer that is ticked."""
    lines = [(check, view, why_not_ready(view)) for check, view in wrap_up.draft(gm).items()]
    return [
        (check, view, why, request.POST.get(str(check.pk), "later" if why else "confirm"))
        for check, view, why in lines[:PAGE_SIZE]
    ]


def _recap(gm: Membership, evening: Evening) -> dict[str, object]:
    fresh = services.fresh_text(gm.campaign)
    return {
        "member": gm,
        "campaign": gm.campaign,
        "entry": evening.entry,
        "text": evening.entry.text if evening.is_edited else fresh,
        "is_outdated": evening.is_edited and fresh != evening.drafted,
        "given": services.rewards(gm.campaign),
    }
