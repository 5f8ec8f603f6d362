from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.table import table_rolls
from campaigns.web.actions import apply_once, back, cleaned
from campaigns.web.lookup import as_gm, as_member
from characters.api.web import PlainDiceForm


@require_POST
def roll_dice(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    entered = cleaned(PlainDiceForm(member.campaign.game.play, request.POST))
    apply_once(request, member, lambda: table_rolls.roll_plain(member, **entered))
    return back(request, member)


@require_POST
def roll_for_table(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm, key = as_gm(request, campaign_id), request.POST.get("table_roll", "")
    apply_once(request, gm, lambda: table_rolls.roll(gm, key, secret="secret" in request.POST))
    return back(request, gm)
