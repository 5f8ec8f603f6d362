"""The crew board."""

from uuid import UUID

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HTMX_STOP_POLLING, HttpResponseClientRefresh

from campaigns.activity import feed as activity
from campaigns.models import Membership, State
from campaigns.roster.board import CrewBoard
from campaigns.roster.untracked_damage import harms_to_set_up
from campaigns.web.lookup import as_member
from characters.api.web import HtmxRequest


@require_safe
@never_cache
def board(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    return render(
        request, "campaigns/roster/board.html", _board_context(request, as_member(request, campaign_id))
    )


@login_not_required
@require_safe
@never_cache
def board_update(request: HtmxRequest, campaign_id: UUID) -> HttpResponse:
    try:
        member = as_member(request, campaign_id)
    except (Http404, PermissionDenied):
        if not request.htmx:
            raise Http404 from None
        # htmx would ignore a refusal, and go on polling behind a board that looks up to date.
        context = {"campaign_id": campaign_id}
        return render(request, "campaigns/roster/_board_stopped.html", context, status=HTMX_STOP_POLLING)
    if (seen := request.GET.get("version")) == member.version:
        return HttpResponse(status=204)
    if seen and not seen.startswith(member.role):
        return HttpResponseClientRefresh()  # the tabs and buttons around the board follow the role too
    return render(request, "campaigns/roster/board.html#board", _board_context(request, member))


def _board_context(request: HttpRequest, member: Membership) -> dict[str, object]:
    board = CrewBoard(request, member)
    listed = {place.pk for place in board.page}
    unlisted = [each for each in board.pcs if each.character.pk not in listed] if member.may_manage else []
    return {
        "member": member,
        "campaign": member.campaign,
        "board": board,
        "search": board.search,
        "page": board.page,
        "mapped": [row for row, each in enumerate(board.pcs) if each.character.pk in listed],
        "to_review": [each for each in unlisted if each.character.seat.state == State.SUBMITTED],
        "unset": member.may_manage and harms_to_set_up(board.pcs),
        "has_own": any(view.character.owner_id == member.user_id for view in board.pcs),
        "events": activity.latest(member),
    }
