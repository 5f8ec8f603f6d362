"""Deleting a campaign, and bringing it back."""

from random import Random

import pytest
from django.db import connection

from campaigns.models import Campaign, Seat
from campaigns.setup import sample
from campaigns.setup import services as setup
from characters.services import revisions
from tests.campaigns.acts import bring_in, fresh, read, shift_a_point, url, words
from tests.campaigns.table.gm_acts import award, kill
from tests.conftest import PASSWORD


def test_it_goes_for_everyone_and_players_keep_their_pcs(
    gm, gm_client, ann_client, campaign, approved_lisa, hidden_npc
):
    revisions.set_shared(hidden_npc, gm, shared=True)
    invitation = campaign.invites.get().get_absolute_url()
    assert url("undelete", campaign) in gm_client.post(url("delete", campaign), follow=True).text
    gone = [campaign, hidden_npc]
    for address in (*(each.get_absolute_url() for each in gone), hidden_npc.shared_url, invitation):
        assert {client.get(address).status_code for client in (gm_client, ann_client)} == {404}
    assert gm_client.post(url("reopen", campaign)).status_code == 404
    assert gm_client.get(approved_lisa.get_absolute_url()).status_code == 404
    for address in ("/", url("list"), url("characters:play", approved_lisa)):
        assert "Far Arm" not in words(ann_client.get(address))
    assert "Deleted campaigns Far Arm Bring back" in read(gm_client, "list")
    assert ann_client.post(url("undelete", campaign)).status_code == 403


@pytest.mark.parametrize("archived", [False, True])
def test_undo_puts_everything_back(gm, gm_client, ann_client, campaign, approved_lisa, hidden_npc, archived):
    shift_a_point(ann_client, approved_lisa)
    award(gm_client, campaign, approved_lisa, points=5)
    setup.set_archived(campaign, gm, archived=archived)

    def everything():
        campaign.refresh_from_db()
        return list(Seat.objects.order_by("pk").values()), fresh(approved_lisa).in_play, campaign.archived_at

    before = everything()
    for route in ("delete", "delete", "undelete", "undelete"):
        assert gm_client.post(url(route, campaign)).status_code == 302
    assert everything() == before
    assert not campaign.stays.exists()
    assert "Xenon" in read(gm_client, "board", campaign)
    assert "Xenon" not in read(ann_client, "activity", campaign)


@pytest.mark.parametrize("since", ["rebuilt", "played", "moved"])
def test_a_pc_that_has_gone_on_stays_with_its_player(
    gm_client, ann, ann_client, campaign, approved_lisa, since
):
    gm_client.post(url("delete", campaign))
    if since == "rebuilt":
        shift_a_point(ann_client, approved_lisa)
    elif since == "played":
        kill(approved_lisa)
    else:
        bring_in(ann_client, setup.create(ann, campaign.game, "Own"), approved_lisa)
    assert "1 PC changed or moved" in words(gm_client.post(url("undelete", campaign), follow=True))
    assert not campaign.seats.exists()


def test_a_samples_crew_goes_with_it(gm, gm_client, campaign):
    gm_client.post(url("delete", sample.create(gm, campaign.game, Random(1))))
    assert not gm_client.get("/").context["views"]


def test_it_stands_in_the_way_of_no_account(
    gm_client, crewmate_client, ann_client, campaign, approved_lisa, hidden_npc
):
    gm_client.post(url("delete", campaign))
    for client in (crewmate_client, gm_client):
        assert client.post(url("accounts:delete"), {"password": PASSWORD}).status_code == 302
    connection.check_constraints()
    assert not Campaign.objects.exists()
    assert "Lisa Freeman" in read(ann_client, "characters:sheet", approved_lisa)
