"""A form that is posted twice takes effect once, and both posts get the same redirect.

Django masks the CSRF token anew for each page that it renders. So two posts with the same token and the
same values are one press of one button, and a form needs no id of its own.
"""

from contextlib import suppress
from datetime import timedelta
from http import HTTPStatus
from time import monotonic, sleep

from django.conf import settings
from django.db import DatabaseError
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin
from pydantic_core import to_json

from characters.web.http import HtmxRequest
from sfrpg_site.accounts.models import FormPost

WINDOW = timedelta(minutes=2)
PATIENCE_SECONDS, PAUSE_SECONDS = 20, 0.05
KEY = "sfrpg.form_post"


class RepeatedPostMiddleware(MiddlewareMixin):
    """It comes before the session's, to see every cookie: a browser drops the reply to its first post."""

    def process_view(self, request: HtmxRequest, *_view: object) -> HttpResponse | None:
        # What htmx posts has an operation id, which its view checks.
        if request.method != "POST" or request.htmx or "csrfmiddlewaretoken" not in request.POST:
            return None
        request.META["SFRPG_STORED_AS"] = request.POST.get("stored_as", "")  # base.html must not read a body
        files = [(each.name, each.size) for _name, uploads in request.FILES.lists() for each in uploads]
        key = _digest([request.get_full_path(), sorted(request.POST.lists()), files])
        browser = _digest(request.COOKIES.get(settings.CSRF_COOKIE_NAME))
        superseded = Q(browser=browser) & ~Q(key=key)
        FormPost.objects.filter(superseded | Q(posted_at__lt=timezone.now() - WINDOW)).delete()
        deadline = monotonic() + PATIENCE_SECONDS
        while monotonic() < deadline:
            first, is_new = FormPost.objects.get_or_create(key=key, defaults={"browser": browser})
            if is_new:
                request.META[KEY] = key
                return None
            if first.status:
                return _answer_to(first)
            sleep(PAUSE_SECONDS)
        return render(request, "still_working.html", status=202)

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        """Anything but a redirect changed nothing, so its repeat is simply handled again."""
        if key := request.META.get(KEY):
            post = FormPost.objects.filter(key=key)
            with suppress(DatabaseError):  # the change itself is stored, and the reply must say so
                if location := response.get("Location"):
                    _acknowledge(request, response)
                    cookies = response.cookies.output(header="", sep="\n")
                    post.update(status=response.status_code, location=location, cookies=cookies)
                else:
                    post.delete()
        return response


def _digest(content: object) -> str:
    """Keyed, because a form may hold a password."""
    return salted_hmac("repeated-post", to_json(content), algorithm="sha256").hexdigest()


def _acknowledge(request: HttpRequest, response: HttpResponseBase) -> None:
    """Tells static/js/site.js that the browser need no longer store what this form held."""
    stored_as = request.POST.get("stored_as", "")
    if response.status_code == HTTPStatus.FOUND and stored_as.isalnum() and stored_as.isascii():
        response.set_cookie("saved", stored_as[:32], samesite="Lax")


def _answer_to(first: FormPost) -> HttpResponse:
    response = HttpResponseRedirect(first.location, status=first.status)
    for line in first.cookies.splitlines():
        response.cookies.load(line.strip())
    return response
