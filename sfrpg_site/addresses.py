"""The addresses in SFRPG_PUBLIC_URL: serving HTTP beside HTTPS, and refusing one that is not named."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.http.request import split_domain_port
from django.template.loader import render_to_string
from django.urls import reverse
from django.views import csrf

from sfrpg_site.settings.environment import PublicAddress, parse_address

PLAIN_COOKIE_PREFIX = "plain-"

logger = logging.getLogger(__name__)


class MixedSchemesMiddleware:
    """Django's HTTPS settings hold for a whole site. This lifts them at the named HTTP addresses only."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self.secure = [each for each in settings.PUBLIC_ADDRESSES if each.is_secure]
        self.plain = [each for each in settings.PUBLIC_ADDRESSES if not each.is_secure]
        self.hosts_with_both = {each.host for each in self.secure} & {each.host for each in self.plain}

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.is_secure():
            response = self.get_response(request)
            if split_domain_port(request.headers.get("Host", ""))[0] in self.hosts_with_both:
                del response["Strict-Transport-Security"]  # it would bind every port of that name
            return response
        if request.path == reverse("health"):
            return self.get_response(request)
        address = parse_address(f"http://{request.headers.get('Host', '')}")
        if address and address in self.plain:
            return self.over_http(request, address)
        return HttpResponseRedirect(self.secure[0].url + request.get_full_path())

    def over_http(self, request: HttpRequest, address: PublicAddress) -> HttpResponse:
        request.META.pop("HTTP_X_FORWARDED_FOR", None)  # with no proxy, it is the visitor's own claim
        del request.headers  # Django's copy of them
        # Cookies ignore ports, and a browser lets no HTTP page replace a secure cookie of the same name.
        prefix = PLAIN_COOKIE_PREFIX if address.host in self.hosts_with_both else ""
        names = (settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME, CookieStorage.cookie_name)
        for name in names:
            if prefix + name in request.COOKIES:
                request.COOKIES[name] = request.COOKIES[prefix + name]
        response = self.get_response(request)
        for name in names:
            if (cookie := response.cookies.pop(name, None)) is not None:
                response.cookies[prefix + name] = cookie.value
                response.cookies[prefix + name].update({**cookie, "secure": ""})
        return response


def refuse_host(request: HttpRequest) -> HttpResponse:
    # Believed without a known proxy, because it only shapes the advice.
    is_https = request.headers.get("X-Forwarded-Proto", "").startswith("https")
    return _refusal(f"{'https' if is_https else 'http'}://{request.headers.get('Host', '')}", status=400)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Behind a tunnel that hides its name or its HTTPS, pages open, and only a form shows the fault."""
    origin = request.headers.get("Origin", "")
    is_own_page = request.headers.get("Sec-Fetch-Site") == "same-origin"
    if reason.startswith("Origin checking failed") and is_own_page and parse_address(origin):
        return _refusal(origin, status=403)
    return csrf.csrf_failure(request, reason)


def _refusal(opened_as: str, status: int) -> HttpResponse:
    value = ""
    if address := parse_address(opened_as):
        # The first goes in invitations, where localhost is of no use.
        named = sorted([*settings.PUBLIC_ADDRESSES, address], key=lambda each: each.is_loopback)
        value = ",".join(dict.fromkeys(each.url for each in named))
        logger.warning("Refused %s. If it is yours, set SFRPG_PUBLIC_URL=%s", address.url, value)
    context = {"address": address.url if address else opened_as, "value": value}
    # Without the request, which may have got no further than its address.
    return HttpResponse(render_to_string("unknown_address.html", context), status=status)
