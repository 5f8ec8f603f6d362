"""How large a request each route takes. It is refused by its stated length, before anything parses it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

KB, MB = 1_000, 1_000_000
USUAL_LIMIT = 1 * MB
# Each upload's limit is above that of its file, so that the form can explain a near miss itself.
LIMITS = {
    "accounts:account": 20 * KB,
    "accounts:change-password": 20 * KB,
    "accounts:delete": 20 * KB,
    "accounts:reset-links": 20 * KB,
    "accounts:reset-password": 20 * KB,
    "accounts:sign-up": 20 * KB,
    "accounts:sign-in": 2 * MB,  # it may carry, compressed, a form posted after the sign-in lapsed
    "campaigns:gm-notes": 2 * MB,  # the longest text, as shown and as edited
    "campaigns:house-add": 25 * MB,
    "campaigns:house-edit": 25 * MB,
    "campaigns:house-import-csv": 10 * MB,
    "campaigns:house-import": 10 * MB,
    "campaigns:house-confirm": 10 * MB,
    "campaigns:log-edit": 25 * MB,
    "campaigns:stat-block-add": 25 * MB,
    "campaigns:stat-block-edit": 25 * MB,
    "characters:step": 25 * MB,
    "characters:import": 25 * MB,
}


class RequestSizeMiddleware(MiddlewareMixin):
    """It must come before any middleware that reads the body."""

    def process_view(self, request: HttpRequest, *_view: object) -> HttpResponse | None:
        assert request.resolver_match is not None
        limit = LIMITS.get(request.resolver_match.view_name, USUAL_LIMIT)
        if _stated_length(request) <= limit:
            return None
        in_words = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
        return render(request, "413.html", {"limit": in_words}, status=413)


def _stated_length(request: HttpRequest) -> int:
    try:
        return int(request.META.get("CONTENT_LENGTH", ""))
    except ValueError:
        return 0  # Django then reads no body either
