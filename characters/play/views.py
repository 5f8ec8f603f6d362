from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from characters.views.lookup import character_to_edit


def play(request: HttpRequest, character_id: UUID, name: str = "") -> HttpResponse:
    return redirect(character_to_edit(request, character_id))


ledger = game_page = play
