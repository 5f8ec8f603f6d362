from django.urls import include, path

from sfrpg_site import views

handler400 = views.bad_request
handler404 = views.not_found

urlpatterns = [
    path("", views.home, name="home"),
    path("health/", views.health, name="health"),
    path("account/", include("sfrpg_site.accounts.urls")),
    path("hosting/", include("sfrpg_site.hosting.urls")),
    path("", include("sfrpg_site.offline.urls")),
    path("", include("characters.urls")),
    path("", include("campaigns.urls")),
]
