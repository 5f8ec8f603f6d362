from django.urls import include, path

from campaigns.house_rules import file_views, views

one_section = [
    path("new/", views.entry, name="house-add"),
    path("on-sale/", views.sale, name="house-sale"),
    path("import/", file_views.choose_file, name="house-import-csv"),
    path("template.csv", file_views.template, name="house-template"),
    path("entries/<slug:key>/", views.entry, name="house-edit"),
    path("entries/<slug:key>/act/", views.act, name="house-act"),
]

house_rules = [
    path("", views.house_rules, name="house-rules"),
    path("pack.json", file_views.export, name="house-export"),
    path("import/", file_views.choose_file, name="house-import"),
    path("import/confirm/", file_views.confirm, name="house-confirm"),
]

urlpatterns = [
    path("characters/<uuid:character_id>/adopt/", file_views.adopt, name="house-adopt"),
    path("campaigns/<uuid:campaign_id>/house-rules/", include(house_rules)),
    path("campaigns/<uuid:campaign_id>/house-rules/<slug:section_key>/", include(one_section)),
]
