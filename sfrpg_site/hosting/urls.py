from django.urls import path

from sfrpg_site.hosting import views

app_name = "hosting"
urlpatterns = [
    path("", views.overview, name="overview"),
]
