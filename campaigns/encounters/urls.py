from django.urls import path

from campaigns.encounters import views

urlpatterns = [
    path("start-fight/", views.start_fight, name="start-fight"),
    path("add-to-fight/", views.add_to_fight, name="add-to-fight"),
    path("encounters/", views.index, name="encounters"),
    path("encounters/new/", views.edit, name="encounter-add"),
    path("encounters/<uuid:encounter_id>/", views.edit, name="encounter-edit"),
    path("encounters/<uuid:encounter_id>/start/", views.start, name="encounter-start"),
    path("encounters/<uuid:encounter_id>/delete/", views.delete, name="encounter-delete"),
    path("encounters/<uuid:encounter_id>/undelete/", views.undelete, name="encounter-undelete"),
]
