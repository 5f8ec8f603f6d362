"""Counts uses in the database, so that every process sees the same figures."""

from datetime import timedelta
from ipaddress import ip_network
from math import ceil

from axes.helpers import get_client_ip_address
from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from characters.web.rate_limits import Activity
from sfrpg_site.accounts.models import Tally

# Having an account must not buy more guesses, or more accounts.
ALWAYS_BY_ADDRESS = ("sign-in", "sign-up")
IPV6_HOUSEHOLD_BITS = 64


class RateLimitedError(Exception):
    def __init__(self, activity: Activity, wait: timedelta) -> None:
        super().__init__(activity)
        self.activity, self.seconds = activity, ceil(wait.total_seconds())


def count(request: HttpRequest, activity: Activity) -> None:
    """A period starts with its first use. Refused requests do not lengthen it."""
    most, period = settings.RATE_LIMITS[activity]
    key, now = f"{activity} {_spender(request, activity)}", timezone.now()
    Tally.objects.filter(ends_at__lte=now).delete()
    with transaction.atomic():
        tally, _is_new = Tally.objects.select_for_update().get_or_create(
            key=key, defaults={"ends_at": now + period}
        )
        if tally.uses >= most:
            raise RateLimitedError(activity, tally.ends_at - now)
        tally.uses += 1
        tally.save()


def _spender(request: HttpRequest, activity: Activity) -> str:
    if activity not in ALWAYS_BY_ADDRESS and request.user.is_authenticated:
        return f"account {request.user.pk}"
    address: str = get_client_ip_address(request) or "unknown"
    if ":" in address and "." not in address:  # a dot marks IPv4, as a dual-stack socket reports it
        return str(ip_network((address.partition("%")[0], IPV6_HOUSEHOLD_BITS), strict=False))
    return address


class RateLimitMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, RateLimitedError):
            return None
        context = {"activity": exception.activity, "minutes": ceil(exception.seconds / 60)}
        response = render(request, "429.html", context, status=429)
        response["Retry-After"] = exception.seconds
        add_never_cache_headers(response)
        return response
