from django.urls import include, path

from campaigns.house_rules import file_views, spreadsheet_views, stat_block_views, views

one_section = [
    path("new/", views.entry, name="house-add"),
    path("on-sale/", views.sale, name="house-sale"),
    path("import/", spreadsheet_views.choose_file, name="house-import-csv"),
    path("template.csv", spreadsheet_views.template, name="house-template"),
    path("template.xlsx", spreadsheet_views.template, {"xlsx": True}, name="house-template-xlsx"),
    path("entries/<slug:key>/", views.entry, name="house-edit"),
    path("entries/<slug:key>/act/", views.act, name="house-act"),
]

house_rules = [
    path("", views.house_rules, name="house-rules"),
    path("pack.json", file_views.export, name="house-export"),
    path("import/", file_views.choose_file, name="house-import"),
    path("import/confirm/", file_views.confirm, name="house-confirm"),
]

stat_blocks = [
    path("", stat_block_views.index, name="stat-blocks"),
    path("new/", stat_block_views.edit, name="stat-block-add"),
    path("<uuid:stat_block_id>/", stat_block_views.edit, name="stat-block-edit"),
    path("<uuid:stat_block_id>/delete/", stat_block_views.delete, name="stat-block-delete"),
    path("<uuid:stat_block_id>/undelete/", stat_block_views.undelete, name="stat-block-undelete"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/stat-blocks/", include(stat_blocks)),
    path("characters/<uuid:character_id>/adopt/", file_views.adopt, name="house-adopt"),
    path("campaigns/<uuid:campaign_id>/house-rules/", include(house_rules)),
    path("campaigns/<uuid:campaign_id>/house-rules/<slug:section_key>/", include(one_section)),
]
