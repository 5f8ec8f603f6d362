from django.urls import path

from campaigns.printing import views

urlpatterns = [
    path("print/", views.choose, name="print"),
    path("print/crew/<slug:paper>.pdf", views.crew_sheets, name="crew-pdf"),
    path("print/crew/<slug:paper>/", views.crew_sheets, name="crew-printable"),
    path("print/cards/<slug:paper>.pdf", views.npc_cards, name="cards-pdf"),
    path("print/cards/<slug:paper>/", views.npc_cards, name="cards-printable"),
    path("crew.csv", views.spreadsheet, name="crew-csv"),
]
