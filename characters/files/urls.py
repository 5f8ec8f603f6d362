from django.urls import path

from characters.files import views

urlpatterns = [
    path("characters/<uuid:character_id>/export/", views.export, name="export"),
    path("characters/<uuid:character_id>/text/", views.as_text, name="text"),
    path("characters/import/", views.choose_files, name="import"),
    path("characters/import/confirm/", views.confirm_import, name="confirm-import"),
    path("character.schema.json", views.schema, name="schema"),
]
