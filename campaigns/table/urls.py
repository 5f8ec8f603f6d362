from django.urls import include, path

from campaigns.roll_requests import views as requests
from campaigns.table import award_views, dice_views, views

one_campaign = [
    path("table/", views.screen, name="table"),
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
    path("characters/<uuid:character_id>/creation/", award_views.set_creation, name="set-creation"),
]
