"""How django-axes tells guesses apart, and what a locked-out visitor sees."""

from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from sfrpg_site.accounts.models import username_key
from sfrpg_site.accounts.unsent_input import UnsentInput


def guessed_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Guesses at `Lisa` and `lisa` are guesses at one account."""
    guess = username_key((credentials or request.POST).get("username") or "")
    return guess[:255]  # the size of its column, which django-axes 8 does not check


def address_behind_proxy(request: HttpRequest) -> str | None:
    """The proxy adds the last entry of X-Forwarded-For. Any before it are the visitor's own claim."""
    peer = _parsed(request.META.get("REMOTE_ADDR", ""))
    forwarded = _parsed(request.headers.get("X-Forwarded-For", "").rpartition(",")[2])
    address = peer if peer and not _is_proxy(peer) else forwarded or peer
    return str(address) if address else None


def _is_proxy(peer: IPv4Address | IPv6Address) -> bool:
    """Anyone else has gone around the proxy, so the whole header is their own claim."""
    if settings.PROXIES:
        return any(peer in each for each in settings.PROXIES)
    if all(each.is_secure for each in settings.PUBLIC_ADDRESSES):
        return not peer.is_global
    return peer.is_loopback  # the devices on a network connect directly, from private addresses


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def locked_out(request: HttpRequest, *_details: object) -> HttpResponse:
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    context = {
        "minutes": seconds // 60,
        "kept": UnsentInput.from_token(request.POST.get("kept", "")),
    }
    response = render(request, "accounts/locked_out.html", context, status=429)
    response["Retry-After"] = seconds
    return response
