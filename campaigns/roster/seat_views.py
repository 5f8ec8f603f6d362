"""Characters entering and leaving a campaign."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.roster import services as roster
from campaigns.seats import seat_of
from campaigns.web.lookup import as_gm, as_member, seat_for_gm, seat_for_insider
from characters.api.rules import name_order
from characters.api.services import StalePreviewError, access_policy
from characters.api.web import listing, look_up, require_get_or_post, signed_in_user


@require_POST
def create(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    is_npc = "npc" in request.POST
    member = (as_gm if is_npc else as_member)(request, campaign_id)
    character = roster.add(member, roster.blank_draft(member.campaign, is_npc=is_npc))
    return redirect(character.step_url(character.game.steps[0].key))


@require_safe
def choose(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    own = (
        access_policy().own(member.user).filter(seat=None, deleted_at=None, game_key=member.campaign.game_key)
    )
    listed = listing(request, own, "head__name", order=name_order)
    return render(request, "campaigns/roster/choose.html", listed | {"campaign": member.campaign})


@require_get_or_post
def bring_in(request: HttpRequest, campaign_id: UUID, character_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    own = access_policy().own(member.user).filter(deleted_at=None, game_key=member.campaign.game_key)
    character = get_object_or_404(own, pk=character_id)
    if request.method == "POST":
        try:
            roster.bring_in(member, character, request.POST.get("seen", ""))
        except StalePreviewError as refusal:
            messages.error(request, str(refusal))
            return redirect(request.path)
        return redirect(character)
    context = {
        "campaign": member.campaign,
        "character": character,
        "arrival": roster.preview_arrival(member, character),
    }
    return render(request, "campaigns/roster/bring_in.html", context)


@require_get_or_post
def take_out(request: HttpRequest, character_id: UUID) -> HttpResponse:
    character, access = look_up(request, character_id)
    if not (seat := seat_of(character)):
        raise Http404
    if not (access.may_dispose or (access.is_gm and access.may_edit)):
        raise PermissionDenied
    if request.method != "POST":
        return render(
            request, "campaigns/roster/take_out.html", {"character": character, "campaign": seat.campaign}
        )
    roster.take_out(character, signed_in_user(request))
    messages.success(request, f"{character} is out of the campaign, and stays with {character.owner}.")
    return redirect(seat.campaign)


@require_POST
def retire(request: HttpRequest, character_id: UUID) -> HttpResponse:
    seat, access = seat_for_insider(request, character_id)
    roster.retire_dead(seat.character, signed_in_user(request))
    messages.success(request, f"{seat} is retired. The sheet and its history stay.")
    if access.is_gm and "from-screen" in request.POST:
        return redirect("campaigns:table", seat.campaign_id)
    return redirect(seat.campaign)


@require_POST
def set_hidden(request: HttpRequest, character_id: UUID) -> HttpResponse:
    seat, _access = seat_for_gm(request, character_id)
    hidden, introduced = "reveal" not in request.POST, "introduce" in request.POST
    roster.set_hidden(seat.character, signed_in_user(request), hidden=hidden, introduced=introduced)
    return redirect(seat.character)
