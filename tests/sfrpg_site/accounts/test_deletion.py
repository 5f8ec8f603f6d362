import pytest
from django.db import connection
from django.urls import reverse

from campaigns.members import services as members_service
from campaigns.models import Campaign, GmNote
from campaigns.setup import services as setup
from characters.models import Character, Portrait, RolledCheck, Upload
from characters.rules.installed import DEFAULT_GAME
from sfrpg_site.accounts.models import User
from tests.campaigns.acts import fresh, read, url
from tests.conftest import PASSWORD, client_of

DELETE = reverse("accounts:delete")


def test_a_full_account_goes_and_leaves_the_rest_working(life, campaign, ann, ann_client, gm, crewmate):
    other_device = client_of(ann)
    assert "Own" in read(ann_client, "accounts:delete").partition("deleted too")[2].partition("you leave")[0]
    assert "Your account is deleted." in ann_client.post(DELETE, {"password": PASSWORD}, follow=True).text
    connection.check_constraints()
    assert other_device.get(DELETE).status_code == 302
    assert set(Campaign.objects.all()) == {campaign, life.shared}
    owners = {str(each): each.owner for each in Character.objects.all()}
    assert owners == {"Judged": crewmate, "Visitor": crewmate, "Spy": gm, "Binned": gm, "Spare": gm}
    assert (Portrait.objects.count(), Upload.objects.count()) == (4, 0)
    assert RolledCheck.objects.filter(character=None).get().logged.campaign == life.shared
    assert {note.subject for note in GmNote.objects.all()} == {"Ann's PC", "Judged"}
    assert fresh(life.judged).seat.state == "approved"

    gm_client, player = client_of(gm), client_of(crewmate)
    for each in (campaign, life.shared):
        assert "A former member left" in read(player, "activity", each)
        for page in ("board", "people", "rolls", "table", "awards", "wrap-up", "print"):
            read(gm_client, page, each)
    assert "A former GM" in read(gm_client, "review", life.judged)
    assert "a former member" in read(gm_client, "characters:history", life.npc)
    for character in (life.judged, life.visitor):
        for page in ("sheet", "history", "play", "ledger"):
            read(player, f"characters:{page}", character)
    assert "Perception" not in read(player, "rolls", life.shared)  # the departed GM's secret roll


@pytest.mark.parametrize("archived", [False, True])
def test_the_last_gm_must_hand_over_first(campaign, gm, gm_client, ann, hidden_npc, archived):
    setup.create(gm, DEFAULT_GAME, "Alone")
    setup.set_archived(campaign, gm, archived=archived)
    assert url("people", campaign) in gm_client.get(DELETE).text
    refusal = gm_client.post(DELETE, {"password": PASSWORD})
    assert (refusal.status_code, gm.memberships.count()) == (409, 2)
    assert "hand over Far Arm" in refusal.text
    members_service.hand_over(campaign.memberships.get(user=gm), campaign.memberships.get(user=ann))
    assert gm_client.post(DELETE, {"password": PASSWORD}).status_code == 302
    assert fresh(hidden_npc).owner == ann


def test_it_takes_the_password_and_guesses_are_throttled(ann_client):
    replies = [ann_client.post(DELETE, {"password": guess}) for guess in ("", *"abcde", PASSWORD)]
    assert [reply.status_code for reply in replies] == [200] * 5 + [429] * 2
    assert User.objects.exists()
