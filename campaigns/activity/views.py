from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.activity import feed as activity
from campaigns.web.lookup import as_member
from characters.api.web import listing, names_of


@require_safe
def feed(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    listed = listing(request, activity.feed(member), "text", *names_of("actor"))
    return render(
        request, "campaigns/activity.html", listed | {"member": member, "campaign": member.campaign}
    )
