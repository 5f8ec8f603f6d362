from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.log import reading
from campaigns.web.lookup import as_member


def read(request: HttpRequest, campaign_id: UUID, entry_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    entry = reading.shown(member, get_object_or_404(reading.readable(member), pk=entry_id))
    return render(
        request, "campaigns/log/entry.html", {"member": member, "campaign": member.campaign, "entry": entry}
    )
