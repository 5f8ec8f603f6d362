"""A fight's buttons, which are on the Table and on Play."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.fights import attacks, gm_actions, order, services, typed_damage
from campaigns.fights.forms import AttackForm, CombatantForm
from campaigns.fights.lineup import Lineup
from campaigns.fights.panels import OF_ONE_TURN
from campaigns.models import Membership
from campaigns.web.actions import apply_once, back, cleaned
from campaigns.web.lookup import as_gm, as_member


@require_POST
def attack(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member, form = as_member(request, campaign_id), AttackForm(request.POST)
    entered = cleaned(form)
    if entered["undo"]:
        apply_once(request, member, lambda: attacks.undo(member, entered["undo"]))
    elif hit := entered["hit"]:
        apply_once(
            request, member, lambda: typed_damage.settle(member, hit, entered["harm"], entered["amount"])
        )
    else:
        aim = attacks.Aim(
            entered["attacker"],
            entered["at"],
            entered["weapon"],
            form.situation,
            entered["typed"],
            request.POST.getlist("extras"),
        )
        apply_once(request, member, lambda: attacks.attack(member, aim))
    return back(request, member)


@require_POST
def turn(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = as_gm(request, campaign_id)

    def move() -> None:
        lineup = Lineup.under_way(gm)
        if "back" in request.POST:
            order.go_back(lineup, request.POST.get("turn", ""))
        else:
            order.go_on(lineup, lineup.turn, request.POST.get("turn", ""))

    apply_once(request, gm, move)
    return back(request, gm, without=OF_ONE_TURN)


@require_POST
def end_turn(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    apply_once(request, member, lambda: _end_own_turn(member, request.POST.get("turn", "")))
    return back(request, member)


def _end_own_turn(member: Membership, ended: str) -> None:
    lineup = Lineup.under_way(member)
    if (acting := lineup.at(lineup.crews_turn)) and attacks.may_act_for(member, acting):
        order.go_on(lineup, lineup.crews_turn, ended)


@require_POST
def change_combatant(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = as_gm(request, campaign_id)
    apply_once(request, gm, lambda: gm_actions.apply(gm, cleaned(CombatantForm(request.POST))))
    return back(request, gm)


@require_POST
def end(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = as_gm(request, campaign_id)
    apply_once(request, gm, lambda: services.end(gm, request.POST.get("fight", "")))
    return back(request, gm, without=OF_ONE_TURN)


@require_POST
def resume(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = as_gm(request, campaign_id)
    apply_once(request, gm, lambda: services.resume(gm))
    return back(request, gm)
