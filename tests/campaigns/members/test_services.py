"""Invitations, roles, leaving and archiving."""

from datetime import timedelta

import pytest
from django.utils import timezone

from characters.services import revisions
from tests.builder_tab import FormReader
from tests.campaigns.acts import configure, fresh, read, url, words
from tests.conftest import client_of


def change(client, campaign, user, what):
    address = url("change-member", campaign, campaign.memberships.get(user=user))
    return client.post(address, {"change": what, "confirmed": ""})


def test_an_invitation_makes_a_player_once_they_accept(gm, gm_client, stranger, campaign):
    link, client = campaign.invites.get().get_absolute_url(), client_of(stranger)
    page = gm_client.get(url("people", campaign)).text
    assert link in page
    assert "Join Far Arm" in words(client.get(link))
    assert campaign.role_of(stranger) is None
    for visitor in (client, client, gm_client):
        visitor.post(link, {"role": "gm"})
    assert (campaign.role_of(stranger), campaign.role_of(gm)) == ("player", "gm")
    assert link not in client.get(url("people", campaign)).text


@pytest.mark.parametrize(("days", "works"), [("1", False), ("7", True), ("0", True)])
def test_an_invitation_expires(gm_client, stranger, campaign, monkeypatch, days, works):
    gm_client.post(url("invite", campaign), {"days": days})
    later = timezone.now() + timedelta(days=2)
    monkeypatch.setattr(timezone, "now", lambda: later)
    client_of(stranger).post(campaign.invites.first().get_absolute_url())
    assert bool(campaign.role_of(stranger)) is works


@pytest.mark.parametrize("end", ["revoke", "archive"])
def test_a_dead_invitation_says_so(gm_client, stranger, campaign, end):
    invite = campaign.invites.get()
    if end == "revoke":
        gm_client.post(url("revoke", campaign, invite))
    else:
        configure(gm_client, campaign, archive="")
    assert "no longer works" in words(client_of(stranger).post(invite.get_absolute_url()))
    assert campaign.role_of(stranger) is None


def test_another_campaigns_gm_cannot_reach_in_through_their_own(ann, stranger, campaign):
    client = client_of(stranger)
    client.post(url("list"), {"name": "Mine", "game": "starflight"})
    own, member = stranger.memberships.get().campaign, campaign.memberships.get(user=ann)
    assert client.post(url("revoke", own, campaign.invites.get())).status_code == 404
    assert client.post(url("change-member", own, member), {"change": "remove"}).status_code == 404


def test_the_last_gm_can_neither_leave_nor_step_down(gm, gm_client, campaign):
    replies = [gm_client.post(url("leave", campaign))]
    replies += [change(gm_client, campaign, gm, what) for what in ("player", "hand-over")]
    assert all("A campaign needs a GM" in words(reply) for reply in replies)
    change(gm_client, campaign, gm, "remove")
    assert campaign.role_of(gm) == "gm"


@pytest.mark.parametrize("leaves", [False, True])
def test_npcs_and_gm_notes_stay_with_the_campaign(
    gm, gm_client, ann, ann_client, campaign, hidden_npc, leaves
):
    gm_client.post(url("gm-notes", hidden_npc), {"text": "Works for the Uhlek"})
    revisions.set_shared(hidden_npc, gm, shared=True)
    change(gm_client, campaign, ann, "gm" if leaves else "hand-over")
    if leaves:
        gm_client.post(url("leave", campaign))
    assert campaign.role_of(gm) == (None if leaves else "player")
    assert gm_client.get(hidden_npc.get_absolute_url()).status_code == 404
    assert gm_client.get(hidden_npc.shared_url).status_code == 404
    assert "Works for the Uhlek" in read(ann_client, "characters:sheet", hidden_npc)


def test_a_removed_player_keeps_their_pc_and_cannot_walk_back_in(
    ann, ann_client, gm_client, campaign, approved_lisa
):
    gm_client.post(url("gm-notes", approved_lisa), {"text": "Secretly an android"})
    link = campaign.invites.get().get_absolute_url()
    change(gm_client, campaign, ann, "remove")
    sheet = read(ann_client, "characters:sheet", approved_lisa)
    assert "Ready to play" in sheet
    assert "Secretly" not in sheet
    assert fresh(approved_lisa).in_play is None
    assert gm_client.get(approved_lisa.get_absolute_url()).status_code == 404
    assert "Secretly an android" in read(gm_client, "people", campaign)
    assert ann_client.post(link).status_code == 404


def test_an_archived_campaign_is_read_only_until_reopened(ann_client, gm_client, campaign, seated_lisa):
    configure(gm_client, campaign, name="Far Arm, year one", archive="")
    assert "Far Arm, year one" in read(ann_client, "board", campaign)
    assert "Lisa Freeman" in read(ann_client, "board", campaign)
    changes = [url("submit", seated_lisa), url("create-character", campaign), seated_lisa.step_url("skills")]
    changes += [
        url("characters:restore", seated_lisa, 1),
        url("review", seated_lisa),
        url("invite", campaign),
    ]
    assert {client.post(each).status_code for each in changes for client in (ann_client, gm_client)} == {403}
    for refusal in (*map(gm_client.post, changes), ann_client.get(url("characters:play", seated_lisa))):
        assert "The campaign is archived" in refusal.text
    gm_client.post(url("reopen", campaign))
    assert ann_client.post(url("submit", seated_lisa)).status_code == 302


@pytest.mark.parametrize(
    ("what", "warning"), [("remove", "Lisa Freeman will leave"), ("hand-over", "You become a")]
)
def test_removing_and_handing_over_ask_first(gm_client, gm, ann, campaign, seated_lisa, what, warning):
    address = url("change-member", campaign, campaign.memberships.get(user=ann))
    page = gm_client.post(address, {"change": what})
    assert warning in words(page)
    assert (campaign.role_of(gm), campaign.role_of(ann)) == ("gm", "player")
    gm_client.post(address, FormReader(page.text).values | {"confirmed": ""})
    assert campaign.role_of(ann) == (None if what == "remove" else "gm")
