from django.urls import include, path

from characters.views import builder, history, printing, reference, roster, sharing, sheet

app_name = "characters"

one_character = [
    path("", sheet.sheet, name="sheet"),
    path("portraits/<uuid:portrait_id>.jpg", sheet.portrait, name="portrait"),
    path("build/<slug:step>/", builder.step, name="step"),
    path("history/", history.history, name="history"),
    path("history/<int:number>/", history.revision, name="revision"),
    path("history/<int:number>/restore/", history.restore, name="restore"),
    path("print/", printing.choose, name="print"),
    path("print/<slug:paper>.pdf", printing.pdf, name="pdf"),
    path("print/<slug:paper>/", printing.printable, name="printable"),
    path("share/", sharing.share, name="share"),
    path("duplicate/", roster.duplicate, name="duplicate"),
    path("delete/", roster.delete, name="delete"),
    path("undelete/", roster.undelete, name="undelete"),
]

urlpatterns = [
    path("characters/new/", roster.create, name="create"),
    path("characters/sample/", roster.add_sample, name="add-sample"),
    path("characters/deleted/", roster.deleted, name="deleted"),
    path("characters/<uuid:character_id>/", include(one_character)),
    path("shared/<slug:token>/", sharing.shared, name="shared"),
    path("shared/<slug:token>/portrait.jpg", sharing.shared_portrait, name="shared-portrait"),
    path("", include("characters.files.urls")),
    path("rules/", reference.rules, name="rules"),
    path("rules/<slug:game_key>/", reference.rules, name="game-rules"),
]
