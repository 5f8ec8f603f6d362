"""A database that is full or out of reach is a 503, which tells the page to keep the change and retry."""

import sys
from collections.abc import Callable
from typing import Any

from django.core.signals import got_request_exception
from django.db import InterfaceError, OperationalError
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

MARK = "sfrpg.database_outage"


@receiver(got_request_exception)
def note_outage(request: HttpRequest | None = None, **_rest: Any) -> None:
    """`process_exception` would miss a fault in other middleware, and reading the session comes first."""
    if request and isinstance(sys.exception(), OperationalError | InterfaceError):
        request.META[MARK] = True


def outage_middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[..., HttpResponse]:
    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if MARK in request.META:
            # Rendered without the request, whose user is in the database.
            page = render_to_string("503.html", {"was_change": request.method == "POST"})
            return HttpResponse(page, status=503, headers={"Retry-After": "5", "Cache-Control": "no-store"})
        return response

    return respond
