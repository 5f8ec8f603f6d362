from collections.abc import Iterator
from contextlib import contextmanager

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from characters.models import Character
from characters.rules.ledger import PlayRefusedError


class RefusedError(Exception):
    """An operation that was turned down whole. The message is for the person who asked for it."""


@contextmanager
def refusal_shown_on(form: BaseForm) -> Iterator[None]:
    """Keeps what was typed, where the middleware's page would not."""
    try:
        yield
    except (RefusedError, PlayRefusedError) as refusal:
        form.add_error(None, str(refusal))


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, Character.DoesNotExist):  # it went while a write waited for its lock
            exception = RefusedError("This character no longer exists: its owner's account was deleted.")
        if isinstance(exception, RefusedError | PlayRefusedError):
            return render(request, "refused.html", {"reason": exception}, status=409)
        return None
