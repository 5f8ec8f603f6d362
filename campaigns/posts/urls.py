from django.urls import path

from campaigns.posts import views

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/posts/assign/", views.assign, name="assign-post"),
    path("campaigns/<uuid:campaign_id>/posts/leave/", views.leave, name="leave-post"),
    path("campaigns/<uuid:campaign_id>/posts/fill/", views.fill, name="fill-posts"),
    path("characters/<uuid:character_id>/ship/", views.character_ship, name="character-ship"),
    path("characters/<uuid:character_id>/ship/order/", views.roll_order, name="roll-order"),
]
