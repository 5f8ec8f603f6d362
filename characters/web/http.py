"""What views need to know of a request."""

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods
from django_htmx.middleware import HtmxDetails

from characters.users import User


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails  # set by django-htmx's middleware


def signed_in_user(request: HttpRequest) -> User:
    if not request.user.is_authenticated:
        raise PermissionDenied
    return request.user


def address_for_others(request: HttpRequest, path: str) -> str:
    """A host may be browsing at 127.0.0.1, which is of no use to anyone else."""
    return f"{settings.SITE_URL}{path}" if settings.SITE_URL else request.build_absolute_uri(path)


def is_up_to_date(request: HttpRequest, version: str) -> bool:
    """Whether a poll has seen this version. What follows a ~ in `seen` is the page's own."""
    return request.method != "POST" and request.GET.get("seen", "").partition("~")[0] == version


require_get_or_post = require_http_methods(["GET", "HEAD", "POST"])


def download(content: bytes, content_type: str, filename: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=filename)
    return HttpResponse(content, content_type=content_type, headers={"Content-Disposition": disposition})
