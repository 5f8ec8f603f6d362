"""Starting a fight, adding to one, and the encounters saved ahead. All are for GMs alone."""

from collections.abc import Callable
from typing import Any
from urllib.parse import quote, urlencode
from uuid import UUID, uuid4

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.encounters import picker, saved
from campaigns.encounters.candidates import Candidates
from campaigns.encounters.picker import PickerForm
from campaigns.fights import services as fights
from campaigns.fights.lineup import Lineup
from campaigns.models import Encounter, Membership
from campaigns.web.actions import apply_once
from campaigns.web.lookup import as_gm
from characters.api.web import (
    add_undoable_message,
    mentions,
    page_of,
    refusal_shown_on,
    require_get_or_post,
    search_in,
)

# Buttons that take what is picked to another page.
ELSEWHERE = {"to-start": "campaigns:start-fight", "to-add": "campaigns:add-to-fight"}


@require_get_or_post
def start_fight(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = as_gm(request, campaign_id)
    candidates = Candidates(gm)

    def finish(form: PickerForm) -> HttpResponse:
        name, surprised = form.cleaned_data["name"], form.cleaned_data["surprised"]
        apply_once(request, gm, lambda: fights.start(gm, name, form.newcomers, surprised))
        return redirect("campaigns:table", campaign_id)

    return _pick(request, candidates, "start", picker.opening(candidates.pcs), finish)


@require_get_or_post
def add_to_fight(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = as_gm(request, campaign_id)

    def finish(form: PickerForm) -> HttpResponse:
        apply_once(request, gm, lambda: fights.add(gm, form.newcomers))
        return redirect("campaigns:table", campaign_id)

    return _pick(request, _not_yet_fighting(gm), "add", picker.opening([]), finish)


@require_get_or_post
def edit(request: HttpRequest, campaign_id: UUID, encounter_id: UUID | None = None) -> HttpResponse:
    gm = as_gm(request, campaign_id)
    candidates, encounters = Candidates(gm), gm.campaign.encounters
    row = get_object_or_404(encounters, pk=encounter_id) if encounter_id else Encounter(campaign=gm.campaign)

    def finish(form: PickerForm) -> HttpResponse:
        row.name, row.surprised = form.cleaned_data["name"], form.cleaned_data["surprised"]
        row.picks, row.absent = (
            form.picks,
            [each.key for each in candidates.pcs if each.key not in form.ticked],
        )
        saved.save(row)
        messages.success(request, f"{row} is saved.")
        return redirect("campaigns:encounters", campaign_id)

    context = {"encounter": saved.ReadyEncounter(row, candidates)} if encounter_id else {}
    return _pick(request, candidates, "encounter", picker.opening(candidates.pcs, row), finish, **context)


def _pick(
    request: HttpRequest,
    candidates: Candidates,
    purpose: str,
    opening: QueryDict,
    finish: Callable[[PickerForm], HttpResponse],
    **context: Any,
) -> HttpResponse:
    gm, is_sent = candidates.gm, request.method == "POST"
    sent = request.POST if is_sent else request.GET
    values = picker.kept(sent) if is_sent or "picking" in sent else opening
    if action := request.POST.get("action"):
        return redirect(_after(request, gm, values, action))
    form = PickerForm(candidates, values, is_sent=is_sent, needs_foe=purpose != "add")
    if form.is_valid():
        with refusal_shown_on(form):
            return finish(form)
    return _page(request, gm, purpose, form=form, **context)


def _after(request: HttpRequest, gm: Membership, values: QueryDict, action: str) -> str:
    if action == "new":
        query = urlencode({"back": f"{request.path}?{values.urlencode()}"})
        return f"{reverse('campaigns:stat-block-add', args=[gm.campaign_id])}?{query}"
    if action in ELSEWHERE:
        return f"{reverse(ELSEWHERE[action], args=[gm.campaign_id])}?{values.urlencode()}"
    values, place = picker.browsed(values, action)
    return f"{request.path}?{values.urlencode()}#{quote(place or 'search')}"


def _page(request: HttpRequest, gm: Membership, template: str, **context: Any) -> HttpResponse:
    lineup = Lineup.current(gm.campaign)
    context |= {"member": gm, "campaign": gm.campaign, "operation": uuid4, "fight": lineup and lineup.fight}
    return render(request, f"campaigns/encounters/{template}.html", context)


def _not_yet_fighting(gm: Membership) -> Candidates:
    lineup = Lineup.current(gm.campaign)
    rows = lineup.rows if lineup else []
    return Candidates(gm, [str(row.character_id) for row in rows if row.character_id and not row.has_left])


@require_safe
def index(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm, search = as_gm(request, campaign_id), search_in(request)
    rows = saved.saved_in(gm.campaign)
    page = page_of(request, [row for row in rows if mentions(search, row, *(pick[1] for pick in row.picks))])
    return _page(request, gm, "index", search=search, page=page, encounters=saved.ready(page, Candidates(gm)))


@require_POST
def start(request: HttpRequest, campaign_id: UUID, encounter_id: UUID) -> HttpResponse:
    """With `join`, its foes and allies arrive in the fight that is under way."""
    gm, joins = as_gm(request, campaign_id), "join" in request.POST
    row = get_object_or_404(gm.campaign.encounters, pk=encounter_id)

    def act() -> None:
        encounter = saved.ReadyEncounter(row, _not_yet_fighting(gm) if joins else Candidates(gm))
        (encounter.join_fight if joins else encounter.start)()
        if encounter.left_out:
            messages.info(request, f"Left out: {', and '.join(encounter.left_out)}.")

    apply_once(request, gm, act)
    return redirect("campaigns:table", campaign_id)


@require_POST
def delete(request: HttpRequest, campaign_id: UUID, encounter_id: UUID) -> HttpResponse:
    row = get_object_or_404(as_gm(request, campaign_id).campaign.encounters, pk=encounter_id)
    saved.set_deleted(row, deleted=True)
    undo_url = reverse("campaigns:encounter-undelete", args=[campaign_id, encounter_id])
    add_undoable_message(request, messages.INFO, f"Deleted {row}.", undo_url=undo_url)
    return redirect("campaigns:encounters", campaign_id)


@require_POST
def undelete(request: HttpRequest, campaign_id: UUID, encounter_id: UUID) -> HttpResponse:
    row = get_object_or_404(as_gm(request, campaign_id).campaign.encounters, pk=encounter_id)
    saved.set_deleted(row, deleted=False)
    return redirect("campaigns:encounters", campaign_id)
