import pytest

from tests.builder_tab import Tab
from tests.campaigns.acts import (
    approve,
    bring_in,
    claim,
    configure,
    duplicate,
    errors,
    fresh,
    in_play,
    leave_and_rejoin,
    open_review,
    read,
    restore,
    send_back,
    shift_a_point,
    state,
    take_out,
    url,
    words,
)

OVER_GRANT = "The build claims 40 hero points, and the GM has granted 30."


def test_submit_send_back_mend_and_approve(ann_client, gm_client, seated_lisa):
    assert "Not approved: draft" in read(ann_client, "characters:printable", seated_lisa, "a4")
    ann_client.post(url("submit", seated_lisa))
    assert state(seated_lisa) == "submitted"
    assert "UTC</time>." in gm_client.get(url("review", seated_lisa)).text

    send_back(gm_client, seated_lisa, "Less <b>guns")
    assert "Changes requested" in read(ann_client, "characters:sheet", seated_lisa)
    assert "Less &lt;b&gt;guns" in Tab(ann_client, seated_lisa, "skills").html
    assert "guns" not in Tab(ann_client, seated_lisa, "species").html

    shift_a_point(ann_client, seated_lisa)
    assert state(seated_lisa) == "returned"
    ann_client.post(url("submit", seated_lisa))
    approve(gm_client, seated_lisa)
    assert state(seated_lisa) == "approved"
    assert in_play(seated_lisa).draft.build.skills["security"] == 49
    assert "Approval Approved" in read(ann_client, "characters:printable", seated_lisa, "a4")


def test_sending_back_needs_a_comment(ann_client, gm_client, seated_lisa):
    ann_client.post(url("submit", seated_lisa))
    send_back(gm_client, seated_lisa, " ")
    assert state(seated_lisa) == "submitted"


@pytest.mark.parametrize("resubmitted", [False, True])
def test_a_build_that_changed_after_the_gm_opened_it_is_not_approved(
    ann_client, gm_client, seated_lisa, resubmitted
):
    ann_client.post(url("submit", seated_lisa))
    opened = open_review(gm_client, seated_lisa)
    shift_a_point(ann_client, seated_lisa)
    if resubmitted:
        ann_client.post(url("submit", seated_lisa))
    assert "changed after you opened it" in words(gm_client.post(url("review", seated_lisa), opened))
    assert fresh(seated_lisa).in_play is None


def test_the_description_is_free_to_edit_during_and_after_a_review(ann_client, gm_client, seated_lisa):
    ann_client.post(url("submit", seated_lisa))
    opened = open_review(gm_client, seated_lisa)
    Tab(ann_client, seated_lisa, "concept").post({"name": "Lisa Reed"})
    assert state(seated_lisa) == "submitted"
    gm_client.post(url("review", seated_lisa), opened)
    Tab(ann_client, seated_lisa, "description").post({"profile.history": "Born on a freighter."})
    assert state(seated_lisa) == "approved"
    assert "Born on a freighter." in read(gm_client, "characters:sheet", seated_lisa)


def test_an_illegal_build_needs_a_plea_and_a_reason_for_each_break(ann_client, gm_client, seated_lisa):
    claim(ann_client, seated_lisa, 40)  # over the grant, and ten points unspent
    assert "breaks a rule" in words(ann_client.post(url("submit", seated_lisa)))
    assert state(seated_lisa) == "draft"
    for exception_request in ("Please", "She is a veteran"):
        ann_client.post(url("submit", seated_lisa), {"exception_request": exception_request})
        assert f"“{exception_request}”" in read(gm_client, "review", seated_lisa)

    posted = open_review(gm_client, seated_lisa, "Earned it")
    first, _second = (name for name in posted if name.startswith("reason-"))
    assert "needs a reason" in words(gm_client.post(url("review", seated_lisa), posted | {first: ""}))
    assert state(seated_lisa) == "submitted"

    gm_client.post(url("review", seated_lisa), posted)
    assert in_play(seated_lisa).sheet.legal
    assert f"{OVER_GRANT} “Earned it”" in read(ann_client, "characters:sheet", seated_lisa)
    assert "with 2 exceptions" in read(ann_client, "characters:printable", seated_lisa, "a4")


def test_an_exception_covers_only_the_break_it_was_given_for(ann_client, gm_client, seated_lisa):
    claim(ann_client, seated_lisa, 40)
    approve(gm_client, seated_lisa, "Earned it")
    shift_a_point(ann_client, seated_lisa)
    assert errors(seated_lisa) == set()
    claim(ann_client, seated_lisa, 41)
    assert "hero-points-over-grant" in errors(seated_lisa)


def test_a_later_change_waits_while_the_approved_build_plays(
    ann_client, gm_client, crewmate_client, approved_lisa
):
    approved = approved_lisa.in_play.number
    shift_a_point(ann_client, approved_lisa)
    assert in_play(approved_lisa).draft.build.skills["security"] == 50
    assert "Approved · changes in draft" in read(crewmate_client, "characters:sheet", approved_lisa)
    assert "Security 50 to 49: MAB and RAB −1" in read(gm_client, "review", approved_lisa).replace("-", "−")
    restore(ann_client, approved_lisa, approved)
    assert state(approved_lisa) == "approved"


def test_approval_can_be_turned_off_and_on(ann_client, gm_client, campaign, approved_lisa):
    shift_a_point(ann_client, approved_lisa)
    configure(gm_client, campaign, needs_approval=None)
    assert in_play(approved_lisa).draft.build.skills["security"] == 49
    assert in_play(approved_lisa).status.label == "Ready to play"
    assert "needs no approval" in words(ann_client.post(url("submit", approved_lisa)))
    claim(ann_client, approved_lisa, 40)
    assert OVER_GRANT in read(ann_client, "characters:sheet", approved_lisa)
    configure(gm_client, campaign)
    assert in_play(approved_lisa).draft.build.skills["security"] == 50


def test_a_player_cannot_post_their_own_approval(ann_client, gm_client, seated_lisa):
    posted = open_review(gm_client, seated_lisa) | {"state": "approved"}
    assert ann_client.post(url("review", seated_lisa), posted).status_code == 403
    ann_client.post(url("submit", seated_lisa), posted)
    assert (state(seated_lisa), fresh(seated_lisa).in_play) == ("submitted", None)


def test_a_player_cannot_escape_review_as_an_npc(ann_client, campaign, lisa):
    Tab(ann_client, lisa, "concept").post({"kind": "npc"})
    as_npc = fresh(lisa).working.number
    bring_in(ann_client, campaign, lisa)
    restore(ann_client, lisa, as_npc)
    Tab(ann_client, lisa, "concept").forge({"kind": "npc", "style": "starflight"})
    view = in_play(lisa)
    assert (view.draft.build.kind, view.status.label) == ("pc", "Draft")
    assert view.draft.rulebook == campaign.rules
    assert ann_client.post(url("create-character", campaign), {"npc": ""}).status_code == 403


def test_an_approval_does_not_pass_to_a_copy_or_survive_leaving(ann_client, campaign, approved_lisa):
    approved, copy = approved_lisa.in_play.number, duplicate(ann_client, approved_lisa)
    leave_and_rejoin(ann_client, campaign)
    for character in (copy, approved_lisa):
        bring_in(ann_client, campaign, character)
    restore(ann_client, approved_lisa, approved)
    assert [(state(each), fresh(each).in_play) for each in (copy, approved_lisa)] == [("draft", None)] * 2


def test_an_approval_from_a_players_own_campaign_counts_for_nothing(ann, ann_client, campaign, lisa):
    ann_client.post(url("list"), {"name": "Mine", "game": "starflight"})
    bring_in(ann_client, ann.memberships.get(role="gm").campaign, lisa)
    claim(ann_client, lisa, 40)
    approve(ann_client, lisa, "I say so")
    assert state(lisa) == "approved"
    assert ann_client.post(url("bring-in", campaign, lisa)).status_code == 409
    take_out(ann_client, lisa)
    bring_in(ann_client, campaign, lisa)
    assert state(lisa) == "draft"
    assert "hero-points-over-grant" in errors(lisa)
