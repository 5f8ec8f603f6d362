from django.urls import URLPattern, URLResolver, include, path

from campaigns.roll_requests import views as requests
from campaigns.table import award_views, dice_views, views, viewscreen

one_campaign: list[URLPattern | URLResolver] = [
    path("table/", views.table, name="table"),
    path("table/fight/", include("campaigns.fights.urls")),
    path("table/link/", viewscreen.link, name="viewscreen-link"),
    path("rolls/", views.rolls, name="rolls"),
    path("rolls/dice/", dice_views.roll_dice, name="roll-dice"),
    path("rolls/for-the-table/", dice_views.roll_for_table, name="roll-for-table"),
    path("rolls/ask/", requests.ask, name="request-roll"),
    path("rolls/answer/", requests.answer, name="answer-request"),
    path("rolls/close/", requests.close, name="close-request"),
    path("awards/", award_views.award, name="awards"),
    path("awards/reverse/", award_views.reverse_award, name="reverse-award"),
    path("wrap-up/", award_views.wrap, name="wrap-up"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/", include(one_campaign)),
    path("viewscreen/<slug:token>/", viewscreen.viewscreen, name="viewscreen"),
    path("viewscreen/<slug:token>/<uuid:portrait_id>.jpg", viewscreen.face, name="viewscreen-face"),
    path("characters/<uuid:character_id>/creation/", award_views.set_creation, name="set-creation"),
]
