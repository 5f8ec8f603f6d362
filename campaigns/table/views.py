"""The pages that follow a game as it is played."""

from uuid import UUID, uuid4

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns import roll_log
from campaigns.models import Membership
from campaigns.table import taps, wrap_up
from campaigns.table.browsing import Browsing
from campaigns.table.counters import harms_to_set_up
from campaigns.table.screen import Screen
from campaigns.views.lookup import as_gm, as_member
from characters.http import require_get_or_post
from characters.models import RolledCheck
from characters.paging import listing, names_of

ROLLS_ON_THE_SCREEN = 8
PAGE_SIZE = 30


@require_get_or_post
@never_cache
def screen(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm, scene_key = as_gm(request, campaign_id), f"scene:{campaign_id}"
    if _is_up_to_date(request, gm):
        return HttpResponse(status=204)
    shown = Screen(gm, request.session.get(scene_key, {}))
    if request.method == "POST":
        if "scene" in request.POST:
            entering, leaving = (request.POST.get(name, "").split() for name in ("enter", "leave"))
            request.session[scene_key] = shown.choices_after(entering, leaving)
        else:
            taps.apply(shown, request.POST, request.GET)
        return redirect(request.get_full_path())
    question = taps.Question(shown, request.GET)
    asked = question.cleaned_data if question.is_valid() else None
    ranking = shown.ranking(asked["check"], asked["target"], opposed=asked["opposed"]) if asked else []
    context = {
        "member": gm,
        "campaign": gm.campaign,
        "screen": shown,
        "question": question,
        "browsing": Browsing(request, shown, ranking),
        "unset": harms_to_set_up(actor.reading for actor in shown.actors),
        "checks": _log(gm)[:ROLLS_ON_THE_SCREEN],
        "operation": uuid4,
    }
    return render(request, "table/screen.html", context)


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
            request, _log(member), "name", "character__head__name", *names_of("rolled_by"), size=PAGE_SIZE
        ),
        "to_wrap_up": member.is_gm and len(wrap_up.draft(member)),
    }
    return render(request, "table/rolls.html", context)


def _is_up_to_date(request: HttpRequest, member: Membership) -> bool:
    return request.method == "GET" and request.GET.get("seen") == member.version


def _log(member: Membership) -> QuerySet[RolledCheck]:
    checks = roll_log.seen_by(member.campaign, member.user, is_gm=member.is_gm)
    return checks.select_related("character__head", "rolled_by")
