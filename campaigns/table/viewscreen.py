"""A link for a TV or a screen share. It needs no account, and shows only what every player may see."""

from functools import partial
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.db.models import Value
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.activity import roll_log
from campaigns.fights.crew_view import CrewView, crew_at_rest
from campaigns.fights.lineup import Lineup
from campaigns.models import Campaign, new_token
from campaigns.roster import known_faces
from campaigns.web.lookup import as_member_even_if_archived
from characters.api.web import address_for_others, is_up_to_date, require_get_or_post

ROLLS = 7


@require_get_or_post
def link(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """It can be revoked in an archived campaign too."""
    gm = as_member_even_if_archived(request, campaign_id, gm=True)
    if request.method == "POST":
        is_revoked = "revoke" in request.POST
        token = None if is_revoked else Coalesce("viewscreen_token", Value(new_token()))
        Campaign.objects.filter(pk=campaign_id).update(viewscreen_token=token)
        if is_revoked:
            messages.success(request, "The link is revoked. Any screen that shows it goes blank.")
        return redirect(request.path)
    path = gm.campaign.viewscreen_token and reverse(
        "campaigns:viewscreen", args=[gm.campaign.viewscreen_token]
    )
    context = {"member": gm, "campaign": gm.campaign, "path": path}
    context["address"] = path and address_for_others(request, path)
    return render(request, "campaigns/table/viewscreen_link.html", context)


def _campaign(token: str) -> Campaign:
    return get_object_or_404(Campaign, viewscreen_token=token, deleted_at=None)


@login_not_required
@require_safe
@never_cache
def viewscreen(request: HttpRequest, token: str) -> HttpResponse:
    campaign = _campaign(token)
    if is_up_to_date(request, str(campaign.crew_version)):
        return HttpResponse(status=204)
    face_of, lineup = partial(known_faces.known_face, token=token), Lineup.current(campaign)
    seen = CrewView.of(lineup, face_of) if lineup else None
    context = {
        "campaign": campaign,
        "seen": seen,
        "combatants": seen.combatants if seen else crew_at_rest(campaign, face_of),
        "checks": roll_log.to_show(roll_log.seen_by(campaign, None, is_gm=False))[:ROLLS],
    }
    response = render(request, "campaigns/table/viewscreen.html", context)
    response.headers["X-Robots-Tag"] = "noindex, nofollow"
    return response


@login_not_required
@require_safe
def face(request: HttpRequest, token: str, portrait_id: UUID) -> HttpResponse:
    return known_faces.picture(_campaign(token), portrait_id)
