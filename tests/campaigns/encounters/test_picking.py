from uuid import uuid4

import pytest

from campaigns.fights.lineup import Lineup
from campaigns.house_rules import stat_blocks
from campaigns.setup import services as setup
from tests.campaigns.acts import read, url, words
from tests.campaigns.encounters.preparing import add_block, fighting, press
from tests.campaigns.house_rules.editor import Editor, Posted
from tests.campaigns.table.gm_acts import kill
from tests.conftest import add_lisa

SPEMIN, HIDDEN = "count.bestiary.spemin", "hidden.bestiary.spemin"


def shown(client, address):
    return Posted(client.get(address).text).values


def test_a_fight_starts_once_with_the_living_crew_and_what_was_picked(
    gm_client, campaign, ann, approved_lisa, hidden_npc
):
    kill(add_lisa(campaign, ann, "Fallen"))
    address = url("start-fight", campaign)
    values = shown(gm_client, address) | {SPEMIN: "3", HIDDEN: "1", f"side.{hidden_npc.pk}": "ally"}
    del values["csrfmiddlewaretoken"]
    for _tap in range(2):
        assert press(gm_client, address, values, name="Boarders", surprised="crew").url == url(
            "table", campaign
        )
    assert fighting(campaign) == [
        ("Lisa Freeman", False, False),
        ("Spemin 1", True, False),
        ("Spemin 2", True, False),
        ("Spemin 3", True, True),
        ("Xenon Informant", False, False),
    ]
    lineup = Lineup.current(campaign)
    assert str(lineup.fight) == "Boarders"
    assert {row.is_foe for row in lineup.rows if row.surprised_until} == {False}


@pytest.mark.parametrize(
    ("values", "problem"),
    [
        ({}, "Pick at least one foe."),
        ({SPEMIN: "lots"}, "Spemin: Use a whole number"),
        ({SPEMIN: "2", HIDDEN: "3"}, "Spemin: You can hide at most the 2 that you picked."),
        ({SPEMIN: "40", "count.bestiary.uhlek": "21"}, "at most 60 combatants, and this has 61."),
        ({f"side.{uuid4()}": "foe"}, "no longer in the campaign"),
    ],
    ids=range(5),
)
def test_a_bad_pick_is_explained_and_nothing_typed_is_lost(gm_client, campaign, values, problem):
    reply = press(gm_client, url("start-fight", campaign), values, name="Boarders")
    assert problem in words(reply)
    assert Posted(reply.text).values["name"] == ["Boarders"]
    assert Posted(reply.text).values[SPEMIN] == [values.get(SPEMIN, "")]
    assert not campaign.fights.exists()


def test_picks_outlast_stepping_searching_and_paging_among_500(
    gm_client, campaign, django_assert_max_num_queries
):
    model = campaign.fight_rules.stat_block_model
    rows = [model(key=f"d{n}", name=f"Drone {n:03}", hp=9).model_dump(mode="json") for n in range(500)]
    saved = campaign.stat_blocks.model
    saved.objects.bulk_create(saved(campaign=campaign, key=each["key"], content=each) for each in rows)
    address = url("start-fight", campaign)
    values = shown(gm_client, address)
    for action, more in [(f"more:{SPEMIN}", {}), (f"more:{SPEMIN}", {}), ("page:own:21", {})]:
        values = shown(gm_client, press(gm_client, address, values | more, action=action).url)
    assert len([name for name in values if name.startswith("count.own")]) == 20
    found = press(gm_client, address, values, action="search", search="drone 007").url
    with django_assert_max_num_queries(12):
        page = gm_client.get(found)
    assert [value for name, value in Posted(page.text).values.items() if name.startswith("count.")] == [
        ["2"],
        [""],
    ]
    assert "at most 500 stat blocks" in words(
        Editor(gm_client, "stat-block-add", campaign).post({"name": "One more", "hp": "5"})
    )


def test_a_stat_block_typed_on_the_way_joins_what_was_picked(gm_client, campaign, approved_lisa):
    address = url("start-fight", campaign)
    form = press(gm_client, address, {SPEMIN: "2", "name": "Hold"}, action="new").url
    back = gm_client.post(form, shown(gm_client, form) | {"name": "Leech", "hp": "30"}).url
    press(gm_client, address, shown(gm_client, back))
    assert [name for name, *_ in fighting(campaign)] == ["Leech", "Spemin 1", "Spemin 2"]
    assert str(campaign.fights.get()) == "Hold"


def test_late_arrivals_are_those_not_in_the_fight(gm_client, campaign, approved_lisa, hidden_npc):
    start, add = url("start-fight", campaign), url("add-to-fight", campaign)
    assert "Pick who arrives" in words(press(gm_client, add))
    assert "That fight is over" in words(press(gm_client, add, {SPEMIN: "1"}))
    press(gm_client, start, {SPEMIN: "1", "pc": approved_lisa.pk})
    assert "is under way" in words(press(gm_client, start, {SPEMIN: "1"}))
    assert "Lisa Freeman" not in read(gm_client, "add-to-fight", campaign)
    campaign.refresh_from_db()
    seen_by_players = campaign.crew_version
    press(gm_client, add, {f"side.{hidden_npc.pk}": "foe", f"hidden.{hidden_npc.pk}": "1"})
    campaign.refresh_from_db()
    assert ("Xenon Informant", True, True) in fighting(campaign)
    assert campaign.crew_version == seen_by_players


def test_another_campaigns_foes_cannot_be_picked(gm_client, gm, campaign):
    other = setup.create(gm, campaign.game, "Elsewhere")
    for values in (
        {f"count.own.{add_block(other).pk}": "1"},
        {f"side.{add_lisa(other, gm, 'Spy', 'npc').pk}": "foe"},
    ):
        assert "no longer in the campaign" in words(press(gm_client, url("start-fight", campaign), values))


def test_a_game_with_no_stat_blocks_offers_only_npcs(gm_client, gm, ten_paces):
    campaign = setup.create(gm, ten_paces, "Duel")
    page = read(gm_client, "start-fight", campaign)
    assert "no NPC to fight" in page
    assert "stat block" not in (page + read(gm_client, "encounters", campaign)).lower()
    assert stat_blocks.bestiary(campaign) == []
    assert gm_client.get(url("stat-block-add", campaign)).status_code == 404
