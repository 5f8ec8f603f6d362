from django.urls import include, path

from characters.play import views

one_character = [
    path("play/", views.play, name="play"),
    path("ledger/", views.ledger, name="ledger"),
    path("advance/", views.game_page, {"name": "advance"}, name="advance"),
    path("play/<slug:name>/", views.game_page, name="play-page"),
]

urlpatterns = [path("characters/<uuid:character_id>/", include(one_character))]
