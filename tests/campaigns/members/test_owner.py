"""One GM owns the campaign."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from tests.campaigns.acts import read, url, words
from tests.campaigns.members.test_services import change
from tests.conftest import PASSWORD


def owner_of(campaign):
    return campaign.memberships.get(is_owner=True).user


def test_making_a_gm_asks_first_and_says_what_they_will_see(gm_client, ann, campaign):
    page = gm_client.post(
        url("change-member", campaign, campaign.memberships.get(user=ann)), {"change": "gm"}
    )
    assert "ann will see hidden NPCs, GM notes, secret rolls" in words(page)
    assert campaign.role_of(ann) == "player"


def test_a_second_gm_manages_players_and_not_gms(gm, gm_client, ann, ann_client, crewmate, campaign):
    change(gm_client, campaign, ann, "gm")
    page = ann_client.get(url("people", campaign)).text
    assert url("change-member", campaign, campaign.memberships.get(user=gm)) not in page
    assert "Make a GM" not in page
    for user, what in [
        (gm, "remove"),
        (gm, "player"),
        (ann, "owner"),
        (crewmate, "gm"),
        (crewmate, "hand-over"),
    ]:
        assert "Only the campaign's owner" in words(change(ann_client, campaign, user, what))
    assert ann_client.post(url("delete", campaign)).status_code == 403
    change(ann_client, campaign, crewmate, "remove")
    change(ann_client, campaign, ann, "player")
    assert [campaign.role_of(each) for each in (gm, ann, crewmate)] == ["gm", "player", None]
    assert owner_of(campaign) == gm


@pytest.mark.parametrize(("what", "role"), [("owner", "gm"), ("hand-over", "player")])
def test_handing_over_goes_to_the_chosen(gm, gm_client, ann, crewmate, campaign, what, role):
    change(gm_client, campaign, ann, "gm")
    change(gm_client, campaign, crewmate, what)
    assert (owner_of(campaign), campaign.role_of(crewmate), campaign.role_of(gm)) == (crewmate, "gm", role)


@pytest.mark.parametrize("way", ["leave", "step down", "delete the account"])
def test_an_owner_who_goes_leaves_it_to_another_gm(gm, gm_client, ann, campaign, way):
    change(gm_client, campaign, ann, "gm")
    assert "ann becomes the campaign's owner" in read(gm_client, "leave", campaign)
    if way == "step down":
        change(gm_client, campaign, gm, "player")
    else:
        gm_client.post(
            url("leave", campaign) if way == "leave" else url("accounts:delete"), {"password": PASSWORD}
        )
    assert owner_of(campaign) == ann


def test_an_older_campaign_goes_to_its_longest_standing_gm(gm, ann, campaign):
    campaign.memberships.update(is_owner=False, role="gm")
    campaign.memberships.filter(user=gm).update(role="player")
    migration = import_module("campaigns.migrations.0006_choose_owners")
    migration.choose_owners(apps, SimpleNamespace(connection=connection))
    assert owner_of(campaign) == ann
