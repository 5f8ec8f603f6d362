"""The pages for awards, the wrap-up and reopening creation."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns import ledgers
from campaigns.board import active_crew_of
from campaigns.table import awards, wrap_up
from campaigns.table.award_form import CrewAwardForm
from campaigns.views.lookup import as_gm, seat_for_gm
from characters.errors import refusal_shown_on
from characters.http import require_get_or_post, signed_in_user


@require_get_or_post
@never_cache
def award(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = as_gm(request, campaign_id)
    play = gm.campaign.game.play
    if not play.award_kinds:
        raise Http404
    form = CrewAwardForm(play.award_kinds, active_crew_of(gm), request.POST or None)
    if form.is_valid():
        with refusal_shown_on(form):
            awards.give(gm, form.operation, form.recipients, form.amounts, form.cleaned_data["reason"])
            names = ", ".join(str(reading.character) for reading in form.recipients)
            messages.success(request, f"{play.award(form.amounts).text} to {names}.")
            return redirect("campaigns:awards", campaign_id)
    crew = active_crew_of(gm) if form.is_bound else list(form.crew.values())  # a refusal was rolled back
    context = {
        "member": gm,
        "campaign": gm.campaign,
        "form": form,
        "pcs": [
            (reading, play.balances(reading.draft, reading.sheet).values())
            for reading in crew
            if reading.character.seat.is_crew
        ],
        "npcs": [reading for reading in crew if reading.character.seat.is_npc],
        "recent": awards.recent(crew),
        "to_wrap_up": len(wrap_up.draft(gm)),
    }
    return render(request, "table/awards.html", context)


@require_POST
def reverse_award(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm, asked = as_gm(request, campaign_id), request.POST.get("shares", "").split()
    shares = [share for batch in awards.recent(active_crew_of(gm)) for share in batch if share.key in asked]
    debts = awards.reverse(gm, shares)
    if shares:
        names = ", ".join(str(share.reading.character) for share in shares)
        messages.success(request, " ".join([f"Reversed for {names}.", *debts]))
    else:
        messages.info(request, "That award is no longer in the list. It may already have been reversed.")
    return redirect("campaigns:awards", campaign_id)


@require_get_or_post
@never_cache
def wrap(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = as_gm(request, campaign_id)
    if request.method != "POST":
        context = {"member": gm, "campaign": gm.campaign, "lines": wrap_up.draft(gm).items()}
        return render(request, "table/wrap_up.html", context)
    confirmed, passed_over = (
        {name for name, given in request.POST.items() if given == answer} for answer in ("confirm", "pass")
    )
    granted, refusals = wrap_up.settle(gm, confirmed, passed_over)
    messages.success(request, " ".join([f"Confirmed {granted} check{pluralize(granted)}.", *refusals]))
    return redirect("campaigns:wrap-up", campaign_id)


@require_POST
def set_creation(request: HttpRequest, character_id: UUID) -> HttpResponse:
    seat, _access = seat_for_gm(request, character_id)
    ledgers.set_creation_closed(seat.character, signed_in_user(request), closed="close" in request.POST)
    return redirect(seat.character)
