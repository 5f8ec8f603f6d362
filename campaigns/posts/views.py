from uuid import UUID, uuid4

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns.models import Membership, Ship
from campaigns.posts import assignment, orders
from campaigns.posts.forms import OrderForm, PostForm
from campaigns.seats import seat_of
from campaigns.web.actions import apply_once, back, cleaned
from campaigns.web.lookup import as_gm, as_member
from characters.api.services import Attempt, CharacterView, RefusedError
from characters.api.web import is_up_to_date, look_up


@require_POST
def assign(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    entered = cleaned(PostForm(request.POST))
    apply_once(request, member, lambda: assignment.assign(member, entered["post"], entered["character"]))
    return back(request, member)


@require_POST
def leave(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    entered = cleaned(PostForm(request.POST))
    apply_once(request, member, lambda: assignment.leave(member, entered["post"], entered["character"]))
    return back(request, member)


@require_POST
def fill(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = as_gm(request, campaign_id)
    apply_once(request, gm, lambda: assignment.fill(gm))
    return back(request, gm)


def _as_its_player(request: HttpRequest, character_id: UUID) -> tuple[Membership, CharacterView]:
    character, access = look_up(request, character_id)
    if not (seat := seat_of(character)):
        raise Http404
    if not access.may_play:
        access.require_edit()
    return as_member(request, seat.campaign_id), CharacterView.in_play(character, access)


@require_safe
@never_cache
def character_ship(request: HttpRequest, character_id: UUID) -> HttpResponse:
    member, view = _as_its_player(request, character_id)
    if is_up_to_date(request, member.version):
        return HttpResponse(status=204)
    if not (ship := view.character.seat.ship):
        return redirect("characters:play", character_id)
    context = {"member": member, "campaign": member.campaign, "view": view, "operation": uuid4}
    return render(request, "campaigns/posts/ship_tab.html", context | {"ship": ship, "sheet": ship.sheet})


@require_POST
def roll_order(request: HttpRequest, character_id: UUID) -> HttpResponse:
    member, view = _as_its_player(request, character_id)
    entered = cleaned(OrderForm(request.POST))
    attempt = Attempt(entered["order"], target=entered["target"], typed=entered["typed"])

    def roll() -> None:
        if not (ship := Ship.of(member.campaign)):
            raise RefusedError("The campaign has no ship.")
        orders.roll(member.user, ship, view, entered["post"], attempt, UUID(request.POST["operation"]).hex)

    apply_once(request, member, roll)
    return back(request, member)
