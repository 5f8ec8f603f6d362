from django.urls import include, path

from characters.play import views
from characters.play.page import play_pages_of
from characters.rules.installed import GAMES

ROUTED = {
    *views.SHARED_PAGES,
    *(name for game in GAMES.values() for name, page in play_pages_of(game).items() if page.has_own_route),
}

one_character = [
    *(path(f"{name}/", views.page, {"name": name}, name=name) for name in sorted(ROUTED)),
    path("play/<slug:name>/", views.page, name="play-page"),
]

urlpatterns = [path("characters/<uuid:character_id>/", include(one_character))]
