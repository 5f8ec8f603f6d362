from django.urls import URLPattern, URLResolver, include, path

from campaigns.activity import views as activity
from campaigns.house_rules import change_views
from campaigns.members import views as people
from campaigns.review import views as reviewing
from campaigns.roster import board_views, known_faces, loan_views, ready_made_views, seat_views
from campaigns.setup import views as setup

app_name = "campaigns"

one_campaign: list[URLPattern | URLResolver] = [
    path("", board_views.board, name="board"),
    path("board/", board_views.board_update, name="board-update"),
    path("", include("campaigns.printing.urls")),
    path("", include("campaigns.log.urls")),
    path("", include("campaigns.encounters.urls")),
    path("", include("campaigns.transfers.urls")),
    path("", include("campaigns.evening.urls")),
    path("", include("campaigns.ship.urls")),
    path("faces/<uuid:portrait_id>.jpg", known_faces.face, name="face"),
    path("activity/", activity.feed, name="activity"),
    path("settings/", setup.settings, name="settings"),
    path("rules/changes/", change_views.changes, name="rule-changes"),
    path("hero-levels/", reviewing.levels, name="hero-levels"),
    path("reopen/", setup.reopen, name="reopen"),
    path("delete/", setup.delete, name="delete"),
    path("undelete/", setup.undelete, name="undelete"),
    path("people/", people.members, name="people"),
    path("people/<int:member_id>/", people.change_member, name="change-member"),
    path("leave/", people.leave, name="leave"),
    path("invitations/", people.invite, name="invite"),
    path("invitations/<int:invite_id>/revoke/", people.revoke, name="revoke"),
    path("characters/new/", seat_views.create, name="create-character"),
    path("generate/", ready_made_views.generate, name="generate"),
    path("generated/", ready_made_views.generated, name="generated"),
    path("claim/<uuid:character_id>/", ready_made_views.claim, name="claim"),
    path("bring-in/", seat_views.choose, name="choose"),
    path("bring-in/<uuid:character_id>/", seat_views.bring_in, name="bring-in"),
]

one_character = [
    path("submit/", reviewing.submit, name="submit"),
    path("review/", reviewing.review, name="review"),
    path("hero-level/", reviewing.hero_level, name="hero-level"),
    path("hero-level/answer/", reviewing.take_answer, name="take-answer"),
    path("retire/", seat_views.retire, name="retire"),
    path("gm-notes/", reviewing.notes, name="gm-notes"),
    path("give/", ready_made_views.give, name="give"),
    path("lend/", loan_views.lend, name="lend"),
    path("hidden/", seat_views.set_hidden, name="set-hidden"),
    path("take-out/", seat_views.take_out, name="take-out"),
]

urlpatterns = [
    path("campaigns/", setup.campaigns, name="list"),
    path("campaigns/sample/", setup.add_sample, name="add-sample"),
    path("campaigns/<uuid:campaign_id>/", include(one_campaign)),
    path("characters/<uuid:character_id>/", include(one_character)),
    path("", include("campaigns.table.urls")),
    path("", include("campaigns.house_rules.urls")),
    path("", include("campaigns.posts.urls")),
    path("join/<slug:token>/", people.join, name="join"),
]
