from django.urls import path

from campaigns.log import views

urlpatterns = [
    path("log/<uuid:entry_id>/", views.read, name="log-entry"),
    path("log/<uuid:entry_id>/edit/", views.read, name="log-edit"),
]
