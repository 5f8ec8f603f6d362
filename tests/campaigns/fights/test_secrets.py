"""What players and the viewscreen get of a fight."""

import re

import pytest
from django.test import Client

from campaigns.fights.services import Newcomer
from campaigns.models import Campaign
from campaigns.roster import services as roster
from characters.services import revisions
from tests.campaigns.acts import read, url, words
from tests.campaigns.fights import fighting
from tests.campaigns.fights.fighting import attack, change, foe, named, next_turn, order, press, start
from tests.characters.printing.printouts import portrait

LISA, NPC = "Lisa Freeman", "Xenon Informant"


@pytest.fixture
def viewscreen(gm_client, campaign):
    gm_client.post(url("viewscreen-link", campaign))
    return url("viewscreen", Campaign.objects.get().viewscreen_token)


@pytest.fixture
def seen(ann_client, campaign, approved_lisa, viewscreen):
    """Every page of a player's that a fight touches, with its poll's version, and the viewscreen."""

    def pages():
        addresses = ["/", url("characters:play", approved_lisa), viewscreen]
        addresses += [url(name, campaign) for name in ("table", "rolls", "board", "activity")]
        tokens = r'name="(csrfmiddlewaretoken|operation)"\s+value="[^"]*"'
        return "".join(re.sub(tokens, "", ann_client.get(each).text) for each in addresses)

    return pages


def test_nothing_that_a_hidden_foe_does_changes_a_players_pages(
    seen, gm_client, campaign, approved_lisa, hidden_npc
):
    start(campaign, approved_lisa, foe(), foe(hidden=True, initiative=99))
    before = seen()
    fighting.arrive(campaign, Newcomer(hidden_npc, hidden=True), foe("Lurker", hidden=True, initiative=30))
    change(gm_client, campaign, NPC, change="initiative", initiative=60)
    attack(gm_client, campaign, "Spemin 2", LISA, typed=0)
    attack(gm_client, campaign, "Spemin", NPC, typed=99)
    change(gm_client, campaign, "Spemin 2", harm="hp", amount=9)
    change(gm_client, campaign, "Lurker", change="condition", condition="Prone")
    change(gm_client, campaign, "Lurker", change="earlier")
    assert next_turn(gm_client, campaign, 3) == (1, LISA)
    assert seen() == before
    assert not any(text in before for text in ("Spemin 1", "Spemin 2", named(campaign, "Spemin 2").key))


def test_a_hidden_foe_cannot_be_attacked_or_told_from_one_that_is_not_there(
    ann_client, campaign, approved_lisa
):
    start(campaign, approved_lisa, foe(hidden=True))
    assert "no longer in the fight" in words(attack(ann_client, campaign, LISA, "Spemin"))


def test_numbers_leave_no_gap_and_a_foe_that_was_seen_keeps_its_own(gm_client, campaign):
    start(campaign, foe(hidden=True, initiative=99), foe(initiative=60), foe(initiative=30))
    fighting.arrive(campaign, foe())
    assert order(campaign) == ["Spemin 4", "Spemin 1", "Spemin 2", "Spemin 3"]
    change(gm_client, campaign, "Spemin 1", change="hide")
    change(gm_client, campaign, "Spemin 4", change="reveal")
    assert order(campaign) == ["Spemin 4", "Spemin 1", "Spemin 2", "Spemin 3"]


def test_a_foes_figures_reach_no_player(seen, gm_client, ann_client, campaign, approved_lisa):
    start(campaign, approved_lisa, foe(hp=7919, hd=987, fhd=876, description="Fears salt"))
    attack(ann_client, campaign, LISA, "Spemin", typed=99, bonus=900)
    text = re.sub(r"[0-9a-f.-]{16,}", "", seen())  # ids and versions
    assert "Slightly wounded" in text
    assert not re.search(r"\b(7919|7879|987|876)\b|Fears salt|\d%|Pseudopod", text)
    assert "against HD 987" in read(gm_client, "table", campaign)


def test_a_revealed_npc_has_a_name_and_a_face_and_no_sheet(
    seen, viewscreen, gm, gm_client, ann_client, campaign, approved_lisa, hidden_npc
):
    with revisions.editing(hidden_npc, gm) as edit:
        edit.set_portrait(portrait())
        edit.commit()
    token, picture = Campaign.objects.get().viewscreen_token, hidden_npc.working.portrait_id

    def faces():
        replies = (
            ann_client.get(url("face", campaign, picture)),
            Client().get(url("viewscreen-face", token, picture)),
        )
        return {each.status_code for each in replies}

    start(campaign, approved_lisa, Newcomer(hidden_npc, hidden=True))
    assert (NPC in seen(), faces()) == (False, {404})
    change(gm_client, campaign, NPC, change="reveal")
    attack(gm_client, campaign, NPC, LISA)
    assert (f"{NPC} shoots" in seen(), faces()) == (True, {200})
    assert str(hidden_npc.pk) not in seen()
    assert ann_client.get(hidden_npc.get_absolute_url()).status_code == 404
    roster.set_hidden(hidden_npc, gm, hidden=True)
    assert (NPC in read(ann_client, "table", campaign), faces()) == (False, {404})


def test_the_viewscreen_shows_no_secret_even_to_the_gms_own_browser(
    viewscreen, gm_client, campaign, approved_lisa
):
    start(campaign, approved_lisa, foe(), foe("Lurker", hidden=True))
    attack(gm_client, campaign, "Spemin", LISA, typed=1)
    press(gm_client, "table", campaign, check="perception", secret_roll=approved_lisa.pk)
    assert campaign.log.count() == 2
    page = gm_client.get(viewscreen)
    assert words(page) == words(Client().get(viewscreen))
    assert ("Spemin strikes" in page.text, "Perception" in page.text, "Lurker" in page.text) == (
        True,
        False,
        False,
    )
    version = re.search(r'data-poll="([^"]+)"', page.text)[1]
    assert Client().get(viewscreen, {"seen": version}).status_code == 204


def test_a_revoked_link_stays_shut_when_a_new_one_is_made(viewscreen, gm_client, campaign):
    gm_client.post(url("viewscreen-link", campaign), {"again": ""})
    assert Client().get(viewscreen).status_code == 200
    gm_client.post(url("viewscreen-link", campaign), {"revoke": ""})
    gm_client.post(url("viewscreen-link", campaign))
    assert Client().get(viewscreen).status_code == 404
