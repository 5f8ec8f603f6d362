"""The page on which a host lets the devices on their network join."""

from typing import Protocol

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from characters.services.errors import RefusedError
from characters.web.http import require_get_or_post, signed_in_user


class Switch(Protocol):
    is_on: bool
    urls: list[str]  # where it listens for phones, the likeliest first
    fault: str  # why it could not listen somewhere

    def turn(self, *, on: bool) -> None: ...


# Set by `sfrpg serve`, unless an option or a setting has said who may connect.
switch: Switch | None = None


@require_get_or_post
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    if not signed_in_user(request).is_host:
        raise PermissionDenied
    # From a phone, turning it off would cut off the one who asked.
    is_at_computer = request.META.get("REMOTE_ADDR") == "127.0.0.1"
    if request.method != "POST":
        return render(request, "accounts/phones.html", {"switch": switch, "is_at_computer": is_at_computer})
    if not switch:
        raise RefusedError("Who can connect was settled when the server started, so it cannot change here.")
    if not is_at_computer:
        raise RefusedError("Change this on the computer that runs SFRPG.")
    try:
        switch.turn(on=request.POST.get("phones") == "on")
    except OSError as error:
        raise RefusedError(f"The choice could not be saved in the data folder: {error.strerror}.") from error
    return redirect("accounts:phones")
