from django.urls import include, path

from campaigns.table import award_views, views

one_campaign = [
    path("table/", views.screen, name="table"),
    path("rolls/", views.rolls, name="rolls"),
    path("awards/", award_views.award, name="awards"),
    path("awards/reverse/", award_views.reverse_award, name="reverse-award"),
    path("wrap-up/", award_views.wrap, name="wrap-up"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/", include(one_campaign)),
    path("characters/<uuid:character_id>/creation/", award_views.set_creation, name="set-creation"),
]
