import logging

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.models import Campaign
from campaigns.roster.loans import borrowed_by
from campaigns.waiting import waiting_for
from campaigns.web.gone import what_became_of
from characters import faces
from characters.roster.views import roster_context
from characters.rules.installed import DEFAULT_GAME
from sfrpg_site import addresses
from sfrpg_site.health import fault
from sfrpg_site.hosting import status

CAMPAIGNS_SHOWN = 6

logger = logging.getLogger(__name__)


@login_not_required
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return render(request, "welcome.html", {"game": DEFAULT_GAME, "crew": faces.line_up()})
    campaigns = Campaign.objects.filter(memberships__user=request.user, archived_at=None)
    context = {
        "tasks": waiting_for(request.user),
        "campaigns": campaigns[:CAMPAIGNS_SHOWN],
        "borrowed": borrowed_by(request.user),
        "warnings": status.warnings() if request.user.is_host else [],
    }
    return render(request, "home.html", roster_context(request) | context)


@login_not_required
@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    if reason := fault():
        logger.error("The health check failed: %s", reason)
        return HttpResponse(
            "unavailable\n", content_type="text/plain", status=503, headers={"Retry-After": "5"}
        )
    return HttpResponse("ok\n", content_type="text/plain")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    character_id = request.resolver_match and request.resolver_match.kwargs.get("character_id")
    gone = (
        what_became_of(character_id, request.user) if character_id and request.user.is_authenticated else None
    )
    return render(request, "gone.html" if gone else "404.html", {"gone": gone}, status=404)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return addresses.refuse_host(request)
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent):
        heading, advice = "That was too much at once", "Go back, and send less text or fewer files."
    else:
        heading, advice = "That form arrived damaged", "Go back, reload the page and try again."
    # Without the request, which may have got no further than its address.
    return HttpResponseBadRequest(render_to_string("400.html", {"heading": heading, "advice": advice}))
