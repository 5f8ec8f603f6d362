from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from characters.games import pages_of
from characters.rules.registry import DEFAULT_GAME, GAMES


@login_not_required
@require_safe
def rules(request: HttpRequest, game_key: str = DEFAULT_GAME.key) -> HttpResponse:
    if not (game := GAMES.get(game_key)):
        raise Http404
    return render(request, f"{game.key}/reference.html", {"game": game, **pages_of(game).reference()})
