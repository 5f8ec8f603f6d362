"""The pages that follow a game as it is played."""

from uuid import UUID, uuid4

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.activity import roll_log
from campaigns.models import Membership
from campaigns.roster.untracked_damage import harms_to_set_up
from campaigns.table import actions, wrap_up
from campaigns.table.browsing import Browsing
from campaigns.table.screen import Screen
from campaigns.web.lookup import as_gm, as_member
from characters.api.rules import PlayRefusedError
from characters.api.services import RefusedError
from characters.api.web import listing, names_of, require_get_or_post
from characters.models import RolledCheck

ROLLS_ON_THE_SCREEN = 8
PAGE_SIZE = 30


@require_get_or_post
@never_cache
def screen(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm, refusal = as_gm(request, campaign_id), ""
    if _is_up_to_date(request, gm):
        return HttpResponse(status=204)
    if request.method == "POST":
        try:
            return redirect(_carry_out(request, _screen_of(request, gm)))
        except (RefusedError, PlayRefusedError) as error:
            refusal = str(error)
    shown = _screen_of(request, gm)
    question = actions.Question(shown, request.POST if "check" in request.POST else request.GET)
    context = {
        "member": gm,
        "campaign": gm.campaign,
        "screen": shown,
        "question": question,
        "browsing": Browsing(request, shown, question.ranking),
        "refusal": refusal,
        "unset": harms_to_set_up(actor.view for actor in shown.actors),
        "checks": _log(gm)[:ROLLS_ON_THE_SCREEN],
        "operation": uuid4,
    }
    return render(request, "campaigns/table/screen.html", context)


def _screen_of(request: HttpRequest, gm: Membership) -> Screen:
    return Screen(gm, request.session.get(_scene_key(gm), {}))


def _scene_key(gm: Membership) -> str:
    return f"scene:{gm.campaign_id}"


def _carry_out(request: HttpRequest, shown: Screen) -> str:
    """Returns the address that shows the result."""
    posted = request.POST
    if "check" in posted:  # Roll or Secret, or else Compare without JavaScript
        rolled = actions.roll(shown, posted) if actions.roller_in(posted) else None
        return Browsing(request, shown, actions.Question(shown, posted).ranking).address_after(rolled)
    if "scene" in posted:
        entering, leaving = (posted.get(name, "").split() for name in ("enter", "leave"))
        request.session[_scene_key(shown.gm)] = shown.choices_after(entering, leaving)
    else:
        actions.apply(shown, posted)
    return request.get_full_path()


@require_safe
@never_cache
def rolls(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    if _is_up_to_date(request, member):
        return HttpResponse(status=204)
    context = {
        "member": member,
        "campaign": member.campaign,
        **listing(
            request,
            _log(member),
            "name",
            "character__head__name",
            *names_of("rolled_by"),
            size=PAGE_SIZE,
            literally=False,
        ),
        "to_wrap_up": member.is_gm and len(wrap_up.draft(member)),
    }
    return render(request, "campaigns/table/rolls.html", context)


def _is_up_to_date(request: HttpRequest, member: Membership) -> bool:
    return request.method == "GET" and request.GET.get("seen") == member.version


def _log(member: Membership) -> QuerySet[RolledCheck]:
    checks = roll_log.seen_by(member.campaign, member.user, is_gm=member.is_gm)
    return checks.select_related("character__head", "character__in_play", "rolled_by")
