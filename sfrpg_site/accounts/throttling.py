"""How django-axes tells guesses apart, and what a locked-out visitor sees."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from sfrpg_site.accounts.kept_input import KeptInput
from sfrpg_site.accounts.models import username_key


def guessed_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Guesses at `Lisa` and `lisa` are guesses at one account."""
    return username_key((credentials or request.POST).get("username") or "")


def locked_out(request: HttpRequest, *_details: object) -> HttpResponse:
    context = {
        "minutes": int(settings.AXES_COOLOFF_TIME.total_seconds()) // 60,
        "kept": KeptInput.from_token(request.POST.get("kept", "")),
    }
    return render(request, "accounts/locked_out.html", context, status=429)
