from django.urls import path

from sfrpg_site.offline import views

app_name = "offline"
urlpatterns = [
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("service-worker.js", views.service_worker, name="service-worker"),  # its scope is its folder
    path("offline/", views.index, name="index"),
    path("offline/<uuid:character_id>/", views.sheet, name="sheet"),
]
