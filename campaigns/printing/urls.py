from django.urls import path

from campaigns.printing import foe_views, views

urlpatterns = [
    path("print/", views.choose, name="print"),
    path("print/crew/<slug:paper>.pdf", views.crew_sheets, name="crew-pdf"),
    path("print/crew/<slug:paper>/", views.crew_sheets, name="crew-printable"),
    path("print/cards/<slug:paper>.pdf", views.npc_cards, name="cards-pdf"),
    path("print/cards/<slug:paper>/", views.npc_cards, name="cards-printable"),
    path("print/stat-blocks/", foe_views.choose_blocks, name="stat-block-print"),
    path("print/stat-blocks/<slug:paper>.pdf", foe_views.block_cards, name="block-cards-pdf"),
    path("print/stat-blocks/<slug:paper>/", foe_views.block_cards, name="block-cards-printable"),
    path("print/encounter/<uuid:encounter_id>/", foe_views.choose_for_encounter, name="encounter-print"),
    path(
        "print/encounter/<uuid:encounter_id>/<slug:paper>.pdf",
        foe_views.encounter_sheet,
        name="encounter-pdf",
    ),
    path(
        "print/encounter/<uuid:encounter_id>/<slug:paper>/",
        foe_views.encounter_sheet,
        name="encounter-printable",
    ),
    path("ship/print/", views.choose_for_ship, name="ship-print"),
    path("ship/print/<slug:paper>.pdf", views.ship_sheet, name="ship-pdf"),
    path("ship/print/<slug:paper>/", views.ship_sheet, name="ship-printable"),
    path("crew.csv", views.spreadsheet, name="crew-csv"),
]
