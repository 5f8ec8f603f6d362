"""Generated NPCs and ready-made PCs."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns.models import MemberRole, Membership, Seat
from campaigns.roster import ready_made
from campaigns.roster import services as roster
from campaigns.roster.board import crew_of, summaries_of
from campaigns.roster.forms import CrewGeneratorForm
from campaigns.seats import seen_by
from campaigns.web.lookup import as_gm, as_member, seat_for_gm
from characters.api.rules import Generated, name_order
from characters.api.web import rate_limits, require_get_or_post, signed_in_user


@require_get_or_post
@never_cache  # Back must fetch a form for a new batch
def generate(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = as_gm(request, campaign_id)
    form = CrewGeneratorForm(gm.campaign, request.POST or None)

    def create(made: Generated[Any], pk: UUID) -> None:
        terms = {"hero_level": form.cleaned_data["hero_points"], "is_offered": not form.recipe().is_npc}
        roster.add(gm, made.draft, terms, event="Generated", throws=made.throws, pk=pk)

    if form.is_valid():
        rate_limits.spend(request, "generating")
    if not (party := form.save(gm.user, create)):
        return render(request, "campaigns/roster/generate.html", {"campaign": gm.campaign, "form": form})
    query = urlencode([("npc", str(pk)) for pk in party])
    return redirect(f"{reverse('campaigns:generated', args=[campaign_id])}?{query}")


@require_safe
def generated(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm, chosen = as_gm(request, campaign_id), request.GET.getlist("npc")
    views = list(crew_of(gm, [place for place in summaries_of(gm) if place.key in chosen]))
    return render(
        request,
        "campaigns/roster/generated.html",
        {"member": gm, "campaign": gm.campaign, "views": views},
    )


@require_get_or_post
def give(request: HttpRequest, character_id: UUID) -> HttpResponse:
    if request.method == "POST" and (gone := _deleted_npc(request, character_id)):  # as on a second tap
        messages.info(request, f"{gone.character} has already been given away or deleted.")
        return redirect(gone.campaign)
    seat, _access = seat_for_gm(request, character_id)
    gm, character = as_gm(request, seat.campaign_id), seat.character
    players = sorted(
        gm.campaign.memberships.filter(role=MemberRole.PLAYER).select_related("user"), key=name_order
    )
    if request.method != "POST":
        return render(request, "campaigns/roster/give.html", {"seat": seat, "players": players})
    if player := next((each for each in players if str(each.pk) == request.POST.get("player")), None):
        return redirect(ready_made.hand_to(gm, character, player))
    if "offer" in request.POST:
        return redirect(ready_made.offer(gm, character))
    if "withdraw" in request.POST:
        ready_made.withdraw(gm, character)
    return redirect(character)


def _deleted_npc(request: HttpRequest, character_id: UUID) -> Seat | None:
    run_by_user = Membership.objects.filter(user=signed_in_user(request), role=MemberRole.GM).values(
        "campaign"
    )
    return Seat.objects.filter(
        character=character_id, character__deleted_at__isnull=False, is_npc=True, campaign__in=run_by_user
    ).first()


@require_POST
def claim(request: HttpRequest, campaign_id: UUID, character_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    character = get_object_or_404(seen_by(member), pk=character_id)
    ready_made.claim(member, character)
    messages.success(request, f"{character} is yours. The name and description are free to change.")
    return redirect(character)
