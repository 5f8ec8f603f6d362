"""How a refusal, or a question, reaches the person who asked."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme

from characters.models import Character
from characters.rules.ledger import PlayRefusedError
from characters.services.errors import RefusedError, UnconfirmedError


def fields_to_repeat(request: HttpRequest) -> list[tuple[str, str]]:
    """What a confirmation posts again."""
    left_out = ("csrfmiddlewaretoken", "confirmation")
    return [(name, each) for name, values in request.POST.lists() if name not in left_out for each in values]


@contextmanager
def refusal_shown_on(form: BaseForm) -> Iterator[None]:
    """Keeps what was typed, where the middleware's page would not."""
    try:
        yield
    except (RefusedError, PlayRefusedError) as refusal:
        form.add_error(None, str(refusal))


def _way_back(request: HttpRequest) -> str:
    page = request.headers.get("Referer", "")
    return page if url_has_allowed_host_and_scheme(page, request.get_host()) else reverse("home")


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, Character.DoesNotExist):  # it went while a write waited for its lock
            exception = RefusedError("This character no longer exists: its owner's account was deleted.")
        if isinstance(exception, RefusedError | PlayRefusedError):
            refusal = {"reason": exception, "way_back": _way_back(request)}
            return render(request, "refused.html", refusal, status=409)
        if isinstance(exception, UnconfirmedError):
            context = {
                "question": exception,
                "fields": fields_to_repeat(request),
                "way_back": _way_back(request),
            }
            return render(request, "confirm.html", context, status=409)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Back or a reload can ask for an address that only takes a form. Django's answer is blank."""
        if response.status_code == HTTPStatus.METHOD_NOT_ALLOWED and request.method == "GET":
            response.content = render_to_string("405.html", request=request)
        return response
