"""The page on which a PC is lent, and the loan is ended."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.roster import loans
from campaigns.seats import seat_of
from characters.api.rules import name_order
from characters.api.web import look_up, require_get_or_post, signed_in_user


@require_get_or_post
def lend(request: HttpRequest, character_id: UUID) -> HttpResponse:
    (character, access), user = look_up(request, character_id), signed_in_user(request)
    if not (seat := seat_of(character)) or not seat.is_crew:
        raise Http404
    if not access.may_play:
        raise PermissionDenied(access.why_frozen)
    if request.method != "POST":
        may_lend = character.owner_id == user.pk and not character.is_retired
        players = sorted(loans.possible_borrowers(seat), key=name_order) if may_lend else []
        context = {"seat": seat, "may_lend": may_lend, "players": players}
        return render(request, "campaigns/roster/lend.html", context)
    if "end" in request.POST:
        loans.end(character, user)
        messages.success(request, f"{character} is back with {character.owner}.")
    else:
        loans.lend(character, user, request.POST.get("player", ""))
    return redirect(character)
