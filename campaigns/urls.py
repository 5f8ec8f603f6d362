from django.urls import URLPattern, URLResolver, include, path

from campaigns.house import change_views
from campaigns.views import feed, overview, people, quick, reviewing, seating, settings

app_name = "campaigns"

one_campaign: list[URLPattern | URLResolver] = [
    path("", overview.board, name="board"),
    path("board/", overview.board_update, name="board-update"),
    path("", include("campaigns.printing.urls")),
    path("activity/", feed.feed, name="activity"),
    path("settings/", settings.settings, name="settings"),
    path("rules/changes/", change_views.changes, name="rule-changes"),
    path("hero-levels/", reviewing.levels, name="hero-levels"),
    path("reopen/", settings.reopen, name="reopen"),
    path("people/", people.members, name="people"),
    path("people/<int:member_id>/", people.change_member, name="change-member"),
    path("leave/", people.leave, name="leave"),
    path("invitations/", people.invite, name="invite"),
    path("invitations/<int:invite_id>/revoke/", people.revoke, name="revoke"),
    path("characters/new/", seating.create, name="create-character"),
    path("generate/", quick.generate, name="generate"),
    path("generated/", quick.generated, name="generated"),
    path("claim/<uuid:character_id>/", quick.claim, name="claim"),
    path("bring-in/", seating.choose, name="choose"),
    path("bring-in/<uuid:character_id>/", seating.bring_in, name="bring-in"),
]

one_character = [
    path("submit/", reviewing.submit, name="submit"),
    path("review/", reviewing.review, name="review"),
    path("hero-level/", reviewing.hero_level, name="hero-level"),
    path("gm-notes/", reviewing.notes, name="gm-notes"),
    path("give/", quick.give, name="give"),
    path("hidden/", seating.set_hidden, name="set-hidden"),
    path("take-out/", seating.take_out, name="take-out"),
]

urlpatterns = [
    path("campaigns/", settings.campaigns, name="list"),
    path("campaigns/sample/", settings.add_sample, name="add-sample"),
    path("campaigns/<uuid:campaign_id>/", include(one_campaign)),
    path("characters/<uuid:character_id>/", include(one_character)),
    path("", include("campaigns.table.urls")),
    path("", include("campaigns.house.urls")),
    path("join/<slug:token>/", people.join, name="join"),
]
