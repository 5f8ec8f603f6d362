from django.urls import path

from campaigns.evening import views

urlpatterns = [
    path("evening/", views.begin, name="end-evening"),
    path("evening/<uuid:entry_id>/", views.finish, name="evening"),
]
