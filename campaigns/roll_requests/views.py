from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.roll_requests import services
from campaigns.roll_requests.forms import CheckChoice, ClosingForm, RequestedRollForm
from campaigns.web.actions import apply_once, back, cleaned
from campaigns.web.lookup import as_gm, as_member


@require_POST
def ask(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm, posted = as_gm(request, campaign_id), request.POST
    cleaned(choice := CheckChoice(gm.campaign.game.play, posted))
    keys = posted.get("everyone", "").split() or posted.getlist("to")
    apply_once(request, gm, lambda: services.ask(gm, choice.attempt, choice.against, keys))
    return back(request, gm)


@require_POST
def answer(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member, posted = as_member(request, campaign_id), request.POST
    entered = cleaned(RequestedRollForm(posted))

    def roll() -> None:
        requested = services.find(member.campaign, entered["requested"])
        # On the Table, the ticks are those of the ranking, if it is of the same check.
        is_ranked = posted.get("check") == requested.request.key
        extras = posted.getlist(f"extra.{requested.character_id if is_ranked else requested.pk}")
        services.answer(member, requested, extras, entered["typed"])

    apply_once(request, member, roll)
    return back(request, member)


@require_POST
def close(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = as_gm(request, campaign_id)
    pk = cleaned(ClosingForm(request.POST))["close"]
    apply_once(request, gm, lambda: services.close(gm, pk))
    return back(request, gm)
