from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render

from characters.web.http import HtmxRequest
from sfrpg_site.accounts.forms import SignInForm
from sfrpg_site.accounts.unsent_input import UnsentInput


class SignInRequiredMiddleware(LoginRequiredMiddleware):
    """Every view needs a sign-in unless it says otherwise, and a lapsed one loses no input."""

    def handle_no_permission(  # type: ignore[override]
        self, request: HtmxRequest, view_func: Callable[..., Any]
    ) -> HttpResponse | HttpResponseRedirect:
        if request.htmx:
            return HttpResponse(status=401)  # the page keeps its input and says what to do
        if request.method != "POST":
            return super().handle_no_permission(request, view_func)
        if kept := UnsentInput.from_request(request):
            context = {"form": SignInForm(request), "kept": kept}
            return render(request, "accounts/sign_in.html", context, status=401)
        return redirect("accounts:sign-in")
