"""Lisa has 60 HP and NHP, 50 of armor, 100 of shield, Initiative 5 and +59 in Security."""

import re
from uuid import UUID, uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.roster import services as roster
from characters.games.starflight.rules.play.advancement import spend
from characters.models import RolledCheck
from characters.services import ledger as ledger_service
from tests.builder_tab import Tab
from tests.campaigns.acts import arrived_at, read, state, url, words
from tests.campaigns.table.gm_acts import award, set_scene, tap
from tests.conftest import add_lisa


def poll(client, name, campaign):
    version = re.search(r'data-poll="([^"]+)"', client.get(url(name, campaign)).text)[1]
    return lambda: client.get(url(name, campaign), {"seen": version}).status_code


def test_damage_heal_and_undo_from_the_screen(gm_client, campaign, approved_lisa):
    wake, operation = poll(gm_client, "table", campaign), uuid4()
    assert wake() == 204
    for _retry in range(2):
        tap(gm_client, campaign, approved_lisa, operation=operation, harm="nhp", amount="210")
    assert wake() == 200
    text = read(gm_client, "table", campaign)
    assert "Unconscious" in text
    assert "HP 60 / 60 NHP 0 / 60 Armor 0 / 50 Shield 0 / 100" in text
    assert "HD 55 THD 55 FHD 49" in text
    tap(gm_client, campaign, approved_lisa, heal="nhp", amount="7")
    assert "NHP 7 / 60" in read(gm_client, "table", campaign)
    tap(gm_client, campaign, approved_lisa, undo="2")
    assert "NHP 0 / 60" in read(gm_client, "table", campaign)
    assert (approved_lisa.ledger.count(), state(approved_lisa)) == (3, "approved")


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"harm": "hp"}, "Type an amount first"),
        ({"harm": "hp", "amount": "1,5"}, "Amount: Use a whole number"),
        ({"heal": "hp", "amount": "5"}, "nothing there to heal"),
        ({"roll": "security", "query": "target=hard"}, "Use a whole number"),
    ],
)
def test_a_bad_tap_says_why(gm_client, campaign, seated_lisa, values, reason):
    reply = tap(gm_client, campaign, seated_lisa, **values)
    assert (words(reply).count(reason), "Who is best at this?" in words(reply)) == (1, True)
    assert (f'Lisa Freeman" value="{values.get("amount", "")}"' in reply.text) == ("roll" not in values)
    assert not seated_lisa.ledger.exists()
    assert not seated_lisa.checks.exists()


def test_the_screen_cannot_reach_a_character_outside_the_campaign(gm_client, campaign, lisa):
    for values in ({"harm": "hp", "amount": "5"}, {"roll": "dodge"}):
        assert words(tap(gm_client, campaign, lisa, **values)).count("no longer in the campaign") == 1
    assert not lisa.checks.exists()
    assert not lisa.ledger.exists()


def test_the_scene_is_in_initiative_order_and_the_best_comes_first(
    gm, gm_client, crewmate_client, campaign, seated_lisa, hidden_npc
):
    def shown(query=None):
        return gm_client.get(url("table", campaign), query).context

    novice = arrived_at(crewmate_client.post(url("create-character", campaign)))
    assert "Too unfinished" in read(gm_client, "table", campaign)
    Tab(crewmate_client, novice, "species").post({"species": "elowan"})  # Initiative 11 - 2
    assert [actor.view.character for actor in shown()["screen"].actors] == [novice, seated_lisa]
    set_scene(gm_client, campaign, novice, hidden_npc)
    assert [actor.view.character for actor in shown()["screen"].actors] == [novice, hidden_npc]

    set_scene(gm_client, campaign, seated_lisa, hidden_npc)
    award(gm_client, campaign, hidden_npc, points="5")
    ledger_service.record(hidden_npc, gm, "", lambda view: spend(view.sheet, "security", 5))
    ranking = shown({"check": "security", "difficulty": "Moderate"})["browsing"].ranking
    # Above 135 takes 72 to 99 with +64, and 77 to 99 with +59.
    assert [(each.actor.view.character, each.chance) for each in ranking] == [
        (hidden_npc, "28%"),
        (seated_lisa, "23%"),
    ]
    assert re.search("Complications Lisa Freeman .*Temper -5", read(gm_client, "table", campaign))


def test_a_crowd_takes_as_many_queries_as_three(gm, ann, gm_client, campaign, approved_lisa, hidden_npc):
    def count(*crew):
        set_scene(gm_client, campaign, *crew)
        for each in crew:
            tap(gm_client, campaign, each, harm="hp", amount="1")
            tap(gm_client, campaign, each, roll="dodge")
        with CaptureQueriesContext(connection) as queries:
            browsing = gm_client.get(url("table", campaign), {"check": "dodge"}).context["browsing"]
        assert len(browsing.contenders) == len(crew)
        return len(queries)

    for_three = count(approved_lisa, hidden_npc, add_lisa(campaign, ann, "Draft"))
    more = [add_lisa(campaign, owner, "Twin", kind) for owner, kind in [(ann, "pc"), (gm, "npc")] * 2]
    assert count(approved_lisa, hidden_npc, *more) == for_three


def test_the_weather_is_rolled_once_and_shared(gm_client, ann_client, campaign, hidden_npc, dice_show):
    dice_show(79)
    operation = uuid4()
    for _retry in range(2):
        tap(gm_client, campaign, operation=operation, table_roll="heavy")
    assert RolledCheck.objects.count() == 1
    assert "79 An hour of heavy weather The terrain is a level harder" in read(ann_client, "rolls", campaign)


def test_secrets_leave_no_trace_for_a_player(gm_client, ann_client, campaign, approved_lisa, hidden_npc):
    def pages():
        addresses = [url(name, campaign) for name in ("rolls", "board", "activity", "print")]
        addresses += [url(f"characters:{name}", approved_lisa) for name in ("play", "ledger", "sheet")]
        tokens = r'name="(csrfmiddlewaretoken|operation)" value="[^"]*"'
        return [re.sub(tokens, "", ann_client.get(address, follow=True).text) for address in addresses]

    tap(gm_client, campaign, approved_lisa, roll="dodge")
    before, wake = pages(), poll(ann_client, "rolls", campaign)
    set_scene(gm_client, campaign, hidden_npc)
    tap(gm_client, campaign, approved_lisa, roll="perception", secret="on")
    tap(gm_client, campaign, table_roll="calm", secret="on")
    tap(gm_client, campaign, hidden_npc, roll="stealth")
    tap(gm_client, campaign, hidden_npc, harm="hp", amount="9")
    award(gm_client, campaign, hidden_npc, points="1")
    assert (hidden_npc.ledger.count(), RolledCheck.objects.filter(secret=True).count()) == (2, 3)
    assert (pages(), wake()) == (before, 204)
    assert "Lisa Freeman: Perception Secret" in read(gm_client, "rolls", campaign)


def test_revealing_an_npc_does_not_reveal_its_rolls(gm, gm_client, ann_client, campaign, hidden_npc):
    tap(gm_client, campaign, hidden_npc, roll="stealth")
    roster.set_hidden(hidden_npc, gm, hidden=False)
    tap(gm_client, campaign, hidden_npc, roll="dodge")
    text = read(ann_client, "rolls", campaign)
    assert ("Dodge" in text, "Stealth" in text) == (True, False)


def test_the_log_numbers_no_rolls_for_a_player_to_count(gm_client, ann_client, campaign, seated_lisa):
    for values in ({}, {"secret": "on"}, {}):
        tap(gm_client, campaign, seated_lisa, roll="dodge", **values)
    ids = re.findall(r'id="check\.([^"]+)"', ann_client.get(url("rolls", campaign)).text)
    assert [UUID(each).version for each in ids] == [4, 4]
