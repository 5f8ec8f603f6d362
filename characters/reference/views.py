from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from characters.builder.game_pages import pages_of
from characters.rules.installed import GAMES
from characters.rules.search import VOCABULARY
from characters.web.lookup import game_named


@login_not_required
@require_safe
def rules(request: HttpRequest, game_key: str = "") -> HttpResponse:
    game = game_named(game_key)
    return render(
        request,
        f"games/{game.key}/reference.html",
        {"game": game, "games": GAMES.values(), "rulings": game.rulings(), **pages_of(game).reference()}
        | {"vocabulary": VOCABULARY},
    )
