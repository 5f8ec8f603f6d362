from django.urls import include, path

from characters.builder import views as builder
from characters.history import views as history
from characters.printing import code_views
from characters.printing import views as printing
from characters.reference import views as reference
from characters.roster import generator_views
from characters.roster import views as roster
from characters.sheet import link_views
from characters.sheet import views as sheet

app_name = "characters"

one_character = [
    path("", sheet.sheet, name="sheet"),
    path("portraits/<uuid:portrait_id>.jpg", sheet.portrait, name="portrait"),
    path("build/<slug:step>/", builder.step, name="step"),
    path("history/", history.history, name="history"),
    path("ledger/", history.history, name="ledger"),
    path("history/<int:number>/", history.revision, name="revision"),
    path("history/<int:number>/as-saved/", history.revision_as_saved, name="revision-as-saved"),
    path("history/<int:number>/restore/", history.restore, name="restore"),
    path("history/<int:number>/undo/", history.undo, name="undo"),
    path("print/", printing.choose, name="print"),
    path("print/<slug:paper>.pdf", printing.record_sheet, name="pdf"),
    path("print/<slug:paper>/", printing.record_sheet, name="printable"),
    path("share/", link_views.share, name="share"),
    path("duplicate/", roster.duplicate, name="duplicate"),
    path("delete/", roster.delete, name="delete"),
    path("undelete/", roster.undelete, name="undelete"),
]

one_blank = [
    path("<slug:paper>.pdf", printing.blank, name="blank-pdf"),
    path("<slug:paper>/", printing.blank, name="blank-printable"),
]

urlpatterns = [
    path("characters/new/", roster.create, name="create"),
    path("characters/sample/", roster.add_sample, name="add-sample"),
    path("characters/generate/<slug:game_key>/", generator_views.generate, name="generate"),
    path("characters/games/", roster.games, name="games"),
    path("characters/deleted/", roster.deleted, name="deleted"),
    path("characters/<uuid:character_id>/", include(one_character)),
    path("shared/<slug:token>/", link_views.shared, name="shared"),
    path("shared/<slug:token>/portrait.jpg", link_views.shared_portrait, name="shared-portrait"),
    path("", include("characters.files.urls")),
    path("", include("characters.play.urls")),
    path("blank-sheets/", printing.choose_blank, name="blank-sheets"),
    path("blank-sheets/<slug:game_key>/<slug:blank_key>/", include(one_blank)),
    path("sheet/", code_views.enter_code, name="enter-code"),
    path("sheet/<slug:code>/", code_views.printed, name="printed"),
    path("faces/<slug:drawing>/<int:number>.svg", sheet.face, name="face"),
    path("rules/", reference.rules, name="rules"),
    path("rules/<slug:game_key>/", reference.rules, name="game-rules"),
]
