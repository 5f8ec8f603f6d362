from django.urls import include, path

from campaigns.table import between_games, views

one_campaign = [
    path("screen/", views.screen, name="screen"),
    path("rolls/", views.rolls, name="rolls"),
    path("awards/", between_games.award, name="awards"),
    path("awards/reverse/", between_games.reverse_award, name="reverse-award"),
    path("wrap-up/", between_games.wrap, name="wrap-up"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/", include(one_campaign)),
    path("characters/<uuid:character_id>/creation/", between_games.set_creation, name="set-creation"),
]
