import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.review import approval, hero_levels
from campaigns.roster import services as roster
from characters.rules.ledger import CounterChange
from characters.services import ledger as ledger_service
from characters.services import revisions
from tests.builder_tab import Tab
from tests.campaigns.acts import configure, level, new_human, read, shift_a_point, url, words
from tests.conftest import add_lisa

HTMX = {"HX-Request": "true"}


def poll_address(client, campaign):
    page = client.get(url("board", campaign)).text
    return "{}?version={}".format(
        *re.search(r'hx-get="(.+?)"\s+hx-vals=.\{"version": "(.+?)"', page).groups()
    )


def test_twenty_one_characters_take_as_many_queries_as_three(
    django_user_model, gm, gm_client, ann_client, campaign, approved_lisa, hidden_npc
):
    def counts():
        found = []
        for client in (gm_client, ann_client):
            for name in ("board", "board-update"):
                with CaptureQueriesContext(connection) as queries:
                    assert "Lisa Freeman" in read(client, name, campaign)
                found.append(len(queries))
        return found

    add_lisa(campaign, gm, "Draft")
    for_three = counts()
    for number in range(3):
        player = django_user_model.objects.create_user(f"player{number}")
        campaign.memberships.create(user=player)
        _draft, waiting, returned, approved, asking = (add_lisa(campaign, player, "Twin") for _ in range(5))
        approval.submit(waiting, player)
        approval.send_back(returned, gm, approval.version_of(returned.seat), "No", "skills")
        approval.approve(approved, gm, approval.version_of(approved.seat), {})
        hero_levels.ask(asking, player, level(campaign, "Veteran"), "Please")
        roster.set_hidden(add_lisa(campaign, gm, "Trader", kind="npc"), gm, hidden=False)
    assert campaign.seats.count() == 21
    assert counts() == for_three


@pytest.mark.parametrize("name", ["board", "review", "characters:sheet"])
def test_every_page_gives_lisa_the_same_totals(gm_client, campaign, seated_lisa, name):
    text = read(gm_client, name, campaign if name == "board" else seated_lisa)
    assert re.search(r"\bSI ?250\b", text)
    all_three = r"55 ?/ ?55 ?/ ?49|HD ?55 .*THD ?55 .*FHD ?49"
    assert re.search("HD 55 " if name == "board" else all_three, text)


def test_the_board_shows_each_step_and_the_crews_gaps(gm_client, crewmate_client, campaign, approved_lisa):
    assert "No character yet: crewmate" in read(gm_client, "board", campaign)
    new_human(crewmate_client, campaign)
    response = gm_client.get(url("board", campaign))
    assert "Draft Step " in words(response)
    assert [cell.value for cell in response.context["board"].heat_map.best] == [90, 80, 60, 60, 70, 45]
    assert "Nobody reaches 50 in Medicine" in words(response)


def test_the_poll_is_silent_until_something_changes(ann_client, crewmate_client, campaign, seated_lisa):
    address = poll_address(crewmate_client, campaign)
    assert crewmate_client.get(address, headers=HTMX).status_code == 204
    shift_a_point(ann_client, seated_lisa)
    reply = crewmate_client.get(address, headers=HTMX)
    assert "ann changed Lisa Freeman" in words(reply)
    assert "Security 50 to 49" in words(reply)
    assert not re.search("<html|<input|<textarea", reply.text)  # so a refresh disturbs no typing


def test_work_on_a_hidden_npc_wakes_only_a_gms_poll(ann_client, gm_client, campaign, hidden_npc):
    addresses = {client: poll_address(client, campaign) for client in (gm_client, ann_client)}
    Tab(gm_client, hidden_npc, "concept").post({"name": "Xenon Spy"})
    assert [client.get(address).status_code for client, address in addresses.items()] == [200, 204]


@pytest.mark.parametrize("cause", ["signed out", "no longer in this campaign"])
def test_a_poll_that_is_refused_stops_and_says_why(ann_client, campaign, cause):
    address = poll_address(ann_client, campaign)
    ann_client.post(url("accounts:sign-out") if cause == "signed out" else url("leave", campaign))
    reply = ann_client.get(address, headers=HTMX)
    assert reply.status_code == 286
    assert f"stopped updating, because you are {cause}" in words(reply)
    assert "hx-trigger" not in reply.text


def test_the_heat_map_follows_the_search_and_its_best_is_the_whole_crews(gm_client, campaign, guards):
    text = words(gm_client.get(url("board", campaign), {"search": "dee"}))
    assert "Guard Dée 90 80 60 60 70 45 Best 90 80 60 60 70 45" in text
    assert "Best is of all 5 PCs" in text
    assert "Guard Abel 90" not in text


def test_a_review_that_waits_on_another_page_is_pointed_out(gm, ann, gm_client, ann_client, campaign):
    member = campaign.memberships.get(user=gm)
    for _each in range(24):
        roster.add(member, campaign.game.new_draft())
    approval.submit(add_lisa(campaign, ann, "Zed"), ann)
    assert "1 on other pages waits for review" in read(gm_client, "board", campaign)
    assert "on other pages" not in read(ann_client, "board", campaign)
    assert "on other pages" not in words(gm_client.get(url("board", campaign), {"page": 2}))


def test_a_new_name_reaches_an_open_board(gm_client, ann_client, campaign, seated_lisa):
    address = poll_address(gm_client, campaign)
    ann_client.post(url("accounts:account"), {"display_name": "Annabel"})
    assert "Annabel" in gm_client.get(address, headers=HTMX).text


def test_a_change_of_role_reloads_an_open_board(ann_client, ann, campaign):
    address = poll_address(ann_client, campaign)
    campaign.memberships.filter(user=ann).update(role="gm")
    assert ann_client.get(address, headers=HTMX)["HX-Refresh"] == "true"


def test_the_board_shows_wounds_and_death(gm_client, ann, campaign, approved_lisa):
    entry = CounterChange(losses={"hp": 60})
    ledger_service.record(approved_lisa, ann, "", lambda _now: entry)
    text = read(gm_client, "board", campaign)
    assert re.search(r"HP ?0 ?/60 .* Dead ", text)


def test_a_characters_other_pages_lead_back_to_the_campaign(ann_client, campaign, approved_lisa):
    for name in ("play", "history"):
        assert (
            f'href="{campaign.get_absolute_url()}"'
            in ann_client.get(url(f"characters:{name}", approved_lisa)).text
        )


def test_a_deleted_character_leaves_the_board(gm_client, ann, campaign, approved_lisa):
    link = f'href="{approved_lisa.get_absolute_url()}"'
    assert link in gm_client.get(url("board", campaign)).text
    revisions.set_deleted(approved_lisa, ann, deleted=True)
    assert link not in gm_client.get(url("board", campaign)).text


def test_the_board_knows_server_dice_from_table_dice(gm_client, ann_client, campaign, crewmate):
    configure(gm_client, campaign, table_dice=None)
    rolled, imported = new_human(ann_client, campaign), add_lisa(campaign, crewmate, "Twin")
    Tab(ann_client, rolled, "concept").press("finish")
    pcs = gm_client.get(url("board", campaign)).context["board"].pcs
    violations = {pc.character: {finding.code for finding in pc.sheet.errors} for pc in pcs}
    assert violations == {rolled: set(), imported: {"table-dice-not-allowed"}}
