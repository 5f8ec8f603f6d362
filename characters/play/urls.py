from django.urls import include, path

from characters.play import views

one_character = [
    *(path(f"{name}/", views.page, {"name": name}, name=name) for name in ("play", "ledger", "advance")),
    path("play/<slug:name>/", views.page, name="play-page"),
]

urlpatterns = [path("characters/<uuid:character_id>/", include(one_character))]
