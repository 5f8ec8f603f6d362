from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.models import Campaign
from campaigns.waiting import waiting_for
from characters.views.roster import roster_context

CAMPAIGNS_SHOWN = 6


@login_not_required
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return render(request, "welcome.html")
    campaigns = Campaign.objects.filter(memberships__user=request.user, archived_at=None)
    context = {"tasks": waiting_for(request.user), "campaigns": campaigns[:CAMPAIGNS_SHOWN]}
    return render(request, "home.html", roster_context(request) | context)
