"""The pages that follow a game as it is played."""

from typing import Any
from uuid import UUID, uuid4

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.activity import roll_log
from campaigns.fights.crew_view import CrewView, crew_at_rest
from campaigns.fights.lineup import Lineup
from campaigns.fights.panels import GmPanel, player_panels
from campaigns.models import Membership
from campaigns.roster.untracked_damage import harms_to_set_up
from campaigns.table import actions, wrap_up
from campaigns.table.browsing import Browsing
from campaigns.table.screen import Screen
from campaigns.web.lookup import as_gm, as_member
from characters.api.rules import PlayRefusedError
from characters.api.services import RefusedError
from characters.api.web import is_up_to_date, listing, names_of, require_get_or_post
from characters.models import RolledCheck

ROLLS_ON_THE_TABLE = 6
PAGE_SIZE = 30


@require_get_or_post
@never_cache
def table(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member, refusal = (as_gm if request.method == "POST" else as_member)(request, campaign_id), ""
    if is_up_to_date(request, member.version):
        return HttpResponse(status=204)
    lineup = Lineup.current(member.campaign)
    if request.method == "POST":
        try:
            return redirect(_carry_out(request, _screen_of(request, member, lineup)))
        except (RefusedError, PlayRefusedError) as error:
            refusal = str(error)
    context = {
        "member": member,
        "campaign": member.campaign,
        "refusal": refusal,
        "checks": list(_log(member)[:ROLLS_ON_THE_TABLE]),
        "operation": uuid4,
    }
    if member.is_gm:
        return render(request, "campaigns/table/screen.html", context | _for_gm(request, member, lineup))
    return render(request, "campaigns/table/players.html", context | _for_player(member, lineup))


def _for_gm(request: HttpRequest, gm: Membership, lineup: Lineup | None) -> dict[str, Any]:
    shown = _screen_of(request, gm, lineup)
    question = actions.Question(shown, request.POST if "check" in request.POST else request.GET)
    context = {"screen": shown, "question": question, "browsing": Browsing(request, shown, question.ranking)}
    if lineup:
        panel = GmPanel(gm, lineup, request.GET)
        return context | {"fight": panel, "rows": panel.rows()}
    unset = harms_to_set_up(actor.view for actor in shown.actors)
    return context | {"unset": unset, "last_fight": gm.campaign.fights.first()}


def _for_player(member: Membership, lineup: Lineup | None) -> dict[str, Any]:
    if not lineup:
        return {"combatants": crew_at_rest(member.campaign)}
    seen = CrewView.of(lineup)
    return {"seen": seen, "combatants": seen.combatants, "panels": player_panels(member, lineup, seen)}


def _screen_of(request: HttpRequest, gm: Membership, lineup: Lineup | None) -> Screen:
    """In a fight, the scene is the crew and whoever is fighting."""
    if lineup:
        views = {each.view.character.pk: each.view for each in lineup.present if each.view}
        return Screen(gm, dict.fromkeys(map(str, views), True), views)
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
    if is_up_to_date(request, member.version):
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


def _log(member: Membership) -> QuerySet[RolledCheck]:
    return roll_log.to_show(roll_log.seen_by(member.campaign, member.user, is_gm=member.is_gm))
