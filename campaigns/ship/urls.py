from django.urls import path

from campaigns.ship import views

urlpatterns = [
    path("ship/", views.ship_page, name="ship"),
]
