"""The pages for awards, the wrap-up and reopening creation."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns.review import ledgers
from campaigns.roster.board import active_crew_of, crew_of
from campaigns.table import awards, levels, wrap_up
from campaigns.table.award_form import CrewAwardForm
from campaigns.table.readiness import is_in_play, why_not_ready
from campaigns.web.lookup import as_gm, seat_for_gm
from campaigns.web.selection import Selection, SelectionRow, is_browsing, sent_by
from characters.api.services import CharacterView
from characters.api.web import PAGE_SIZE, refusal_shown_on, require_get_or_post, signed_in_user

MOST_NAMES = 4


@require_get_or_post
@never_cache
def award(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = as_gm(request, campaign_id)
    play = gm.campaign.game.play
    if not play.award_kinds:
        raise Http404
    sent = sent_by(request)
    if is_browsing(sent) or "shares" in sent:
        form = CrewAwardForm(gm.campaign.game, active_crew_of(gm), initial=sent.dict())
    else:
        form = CrewAwardForm(gm.campaign.game, active_crew_of(gm), data=request.POST or None)
    if form.is_valid():
        with refusal_shown_on(form):
            amounts, reason = form.amounts, form.cleaned_data["reason"]
            awards.give(gm, form.operation, form.recipients, amounts, reason, with_level=form.with_level)
            given = levels.TITLE
            if any(amounts.values()):
                given = play.award(amounts).text + " and a level" * form.with_level
            messages.success(request, f"{given} to {_named(form.recipients)}.")
            return redirect("campaigns:awards", campaign_id)
    crew = active_crew_of(gm) if form.is_bound else list(form.crew.values())  # a refusal was rolled back
    everyone, selected = [view for view in crew if is_in_play(view)], sent.getlist("to")
    if sent.get("tick") == "everyone":
        selected += [str(view.character.pk) for view in everyone]
    context = {
        "member": gm,
        "campaign": gm.campaign,
        "form": form,
        "selection": Selection("to", _recipients(crew), selected, sent),
        "everyone": everyone,
        "fallen": [view for view in everyone if view.is_down],
        "dead": [view for view in crew if view.character.seat.is_crew and view.is_gone],
        "recent": awards.recent(gm.campaign, crew_of(gm)),
        "to_wrap_up": len(wrap_up.draft(gm)),
    }
    return render(request, "campaigns/table/awards.html", context)


def _recipients(crew: list[CharacterView]) -> list[SelectionRow]:
    """PCs and then NPCs, each with its balances."""
    rows = []
    for view in sorted(crew, key=lambda each: each.character.seat.is_npc):
        balances = view.character.game.play.balances(view.draft, view.sheet).values()
        key, subject = str(view.character.pk), (view, balances, why_not_ready(view))
        rows.append(SelectionRow(key, view.draft.title, subject, view.player, view.condition))
    return rows


def _named(views: list[CharacterView]) -> str:
    if len(views) > MOST_NAMES:
        return f"{len(views)} characters"
    return ", ".join(str(view.character) for view in views)


@require_POST
def reverse_award(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm, asked = as_gm(request, campaign_id), request.POST.get("shares", "").split()
    recent = awards.recent(gm.campaign, crew_of(gm))
    shares = [share for batch in recent for share in batch if share.key in asked]
    awards.reverse(gm, shares, request.POST.get("confirmation", ""))
    if shares:
        names = _named([share.view for share in shares])
        messages.success(request, f"Reversed for {names}.")
    else:
        messages.info(request, "That award is no longer in the list. It may already have been reversed.")
    # The post goes along, to render again an award that was being typed. Without `shares` it would be given.
    return redirect("campaigns:awards", campaign_id, preserve_request="shares" in request.POST)


@require_get_or_post
@never_cache
def wrap(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = as_gm(request, campaign_id)
    if request.method != "POST":
        waiting = list(wrap_up.draft(gm).items())
        lines = waiting[_put_off(request) :] or waiting
        context = {
            "member": gm,
            "campaign": gm.campaign,
            "lines": [(check, view, why_not_ready(view)) for check, view in lines[:PAGE_SIZE]],
            "to_come": len(lines[PAGE_SIZE:]),
            "put_off": len(waiting) - len(lines),
        }
        return render(request, "campaigns/table/wrap_up.html", context)
    confirmed, passed_over, later = (
        {name for name, given in request.POST.items() if given == answer}
        for answer in ("confirm", "pass", "later")
    )
    granted, refusals = wrap_up.settle(gm, confirmed, passed_over)
    messages.success(request, " ".join([f"Confirmed {granted} check{pluralize(granted)}.", *refusals]))
    return redirect(
        reverse("campaigns:wrap-up", args=[campaign_id], query={"later": _put_off(request) + len(later)})
    )


def _put_off(request: HttpRequest) -> int:
    """How many of the oldest checks were left for later on earlier pages."""
    count = request.GET.get("later", "")
    return int(count) if count.isdecimal() and len(count) < 5 else 0


@require_POST
def set_creation(request: HttpRequest, character_id: UUID) -> HttpResponse:
    seat, _access = seat_for_gm(request, character_id)
    ledgers.set_creation_closed(seat.character, signed_in_user(request), closed="close" in request.POST)
    return redirect(seat.character)
