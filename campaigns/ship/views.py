from uuid import UUID, uuid4

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.models import Ship
from campaigns.web.lookup import as_member


def ship_page(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    if not member.campaign.game.ship:
        raise Http404
    if request.GET.get("seen") == member.version:
        return HttpResponse(status=204)
    ship = Ship.of(member.campaign)
    context = {"member": member, "campaign": member.campaign, "operation": uuid4}
    return render(request, "campaigns/ship/ship.html", context | {"ship": ship, "sheet": ship and ship.sheet})
