from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import redirect, render

from characters.web.http import HtmxRequest
from sfrpg_site.accounts.forms import SignInForm
from sfrpg_site.accounts.unsent_input import UnsentInput


class SignInRequiredMiddleware(LoginRequiredMiddleware):
    """Every view needs a sign-in unless it says otherwise, and a lapsed one loses no input."""

    def process_view(self, request: HtmxRequest, *view: Any) -> HttpResponseBase | None:  # type: ignore[override]
        """Work that waited in a browser names its `sender`, and is taken from nobody else."""
        user = request.user
        if user.is_authenticated and request.POST.get("sender", str(user.pk)) != str(user.pk):
            reason = f"That was entered by someone else, and you are now signed in as {user}."
            return render(request, "refused.html", {"reason": reason}, status=401)
        return super().process_view(request, *view)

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
