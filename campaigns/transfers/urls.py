from django.urls import path

from campaigns.transfers import views

urlpatterns = [
    path("give-item/", views.give_item, name="give-item"),
    path("give-money/", views.give_money, name="give-money"),
    path("loot/take/", views.take_loot, name="take-loot"),
    path("loot/allow/", views.allow_loot, name="allow-loot"),
    path("treat/", views.treat, name="treat"),
    path("rest/", views.rest_crew, name="rest-crew"),
]
