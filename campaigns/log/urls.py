from django.urls import path

from campaigns.log import edit_views, export_views, views

urlpatterns = [
    path("log/", views.entries, name="log"),
    path("log/new/", edit_views.add, name="log-add"),
    path("log/pictures/<uuid:picture_id>.jpg", views.picture, name="log-picture"),
    path("log/export/", export_views.choose, name="log-export"),
    path("log/export/log.md", export_views.markdown, name="log-markdown"),
    path("log/export/<slug:paper>.pdf", export_views.document, name="log-pdf"),
    path("log/export/<slug:paper>/", export_views.document, name="log-printable"),
    path("log/<uuid:entry_id>/", views.read, name="log-entry"),
    path("log/<uuid:entry_id>/edit/", edit_views.edit, name="log-edit"),
    path("log/<uuid:entry_id>/delete/", edit_views.delete, name="log-delete"),
    path("log/<uuid:entry_id>/undelete/", edit_views.undelete, name="log-undelete"),
]
