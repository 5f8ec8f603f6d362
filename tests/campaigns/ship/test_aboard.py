"""Commissioning, the hold, Starport and travel, through the pages."""

import re
from functools import reduce
from uuid import uuid4

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.fights import services as fights
from campaigns.models import Ship, ShipEntry
from campaigns.setup import services as setup
from characters.rules.installed import GAMES
from characters.rules.ship.ledger import ShipState
from tests.campaigns.acts import url, words
from tests.campaigns.ship.voyages import fly, press, preview, sheet, shown, trade, undo_aboard
from tests.campaigns.transfers.dealings import is_refused, raider
from tests.conftest import PASSWORD


def story(campaign):
    return list(
        campaign.events.filter(source__startswith="ship:").order_by("id").values_list("text", flat=True)
    )


def test_a_ship_is_commissioned_renamed_removed_and_brought_back(campaign, gm_client, ann_client):
    assert "no ship yet" in ann_client.get(url("ship", campaign)).text
    press(gm_client, campaign, "commission", name="Hope")
    assert is_refused(press(gm_client, campaign, "commission", name="Two"), "already has the ISS Hope")
    press(gm_client, campaign, "settings", name="<b>Glory", crew_may_trade="on")
    assert "ISS &lt;b&gt;Glory" in ann_client.get(url("ship", campaign)).text
    undo_aboard(gm_client, campaign)
    assert is_refused(undo_aboard(gm_client, campaign, 1), "removes the ship")
    before = Ship.of(campaign)
    press(gm_client, campaign, "remove")
    assert is_refused(press(ann_client, campaign, "jettison", key="endurium"), "has no ship")
    press(gm_client, campaign, "restore", ship=before.pk)
    assert (sheet(campaign).name, sheet(campaign).state) == ("ISS Hope", before.sheet.state)


def test_no_cargo_is_jettisoned_until_it_is_chosen(campaign, ship, ann_client):
    [first] = re.findall(
        r'Cargo to jettison.*?<option value="(.*?)"', ann_client.get(url("ship", campaign)).text, re.DOTALL
    )
    assert is_refused(press(ann_client, campaign, "jettison", key=first), "Choose what to jettison")


def test_other_games_have_no_ship(campaign, gm, gm_client):
    other = setup.create(gm, next(game for game in GAMES.values() if not game.ship), "Ashore")
    assert url("ship", campaign) in gm_client.get(campaign.get_absolute_url()).text
    assert url("ship", other) not in gm_client.get(other.get_absolute_url()).text
    assert gm_client.get(url("ship", other)).status_code == 404
    assert is_refused(press(gm_client, other, "commission", name="Hope"), "has no ship")


def test_a_voyage_is_told_and_withdrawn(campaign, ship, gm_client, ann_client):
    trade(ann_client, campaign, "refit", key="engine", number=2)
    fly(gm_client, campaign, end="128, 104", days=3)
    press(gm_client, campaign, "find", key="platinum", volume="12,5")
    press(gm_client, campaign, "write-in", name="Black Egg", volume="0.5 m³", value="1,500")
    press(ann_client, campaign, "counters", amount="-30")
    fly(gm_client, campaign, docks="on", days=3)
    trade(ann_client, campaign, "sell")
    assert (sheet(campaign).purse, sheet(campaign).load, sheet(campaign).date) == (
        11_400_00,
        16_00,
        "07-01-4620",
    )
    assert story(campaign)[1:] == [
        "The crew fitted a Class 2 engine for 8,000 MU, and sold the Class 1 for 900 MU",
        "The ISS Abylwyvern flew 5 coordinates to 128, 104 in 3 days, burning 2 m³ of Endurium",
        "The crew loaded 12.5 m³ of Platinum",
        "The crew loaded Black Egg (0.5 m³), worth 1,500 MU",
        "The ISS Abylwyvern took 30 damage, losing 30 points of armor",
        "The ISS Abylwyvern flew 5 coordinates to Starport in 3 days, burning 2 m³ of Endurium",
        "The crew sold 12.5 m³ of Platinum, Black Egg (0.5 m³) for 6,500 MU",
    ]
    for number, reason in [(2, "First undo “Flew 5"), (4, "the hold has 0 m³"), (7, "First undo “Sold")]:
        assert is_refused(undo_aboard(gm_client, campaign, number), reason)
    for number in range(8, 1, -1):
        undo_aboard(gm_client, campaign, number)
    assert is_refused(undo_aboard(gm_client, campaign, 8), "already been undone")
    assert (sheet(campaign).state, ship.entries.count()) == (ship.sheet.state, 15)
    assert story(campaign) == ["The crew commissioned the ISS Abylwyvern"]
    assert words(ann_client.get(url("ship-history", campaign))).count("Undone") == 7


def test_only_what_was_shown_is_confirmed_and_only_once(campaign, ship, ann_client, gm_client):
    fuel = shown(ann_client, campaign, "starport", deal="buy", key="endurium", volume="2")
    assert is_refused(press(ann_client, campaign, "starport", **fuel | {"volume": "3"}), "has changed")
    once = fuel | {"operation": uuid4()}
    assert [press(ann_client, campaign, "starport", **once).status_code for _tap in range(2)] == [302, 302]
    assert sheet(campaign).fuel == 22_00
    fuel = shown(ann_client, campaign, "starport", deal="buy", key="endurium", volume="2")
    press(gm_client, campaign, "catalogue", **{"endurium.asking": "1,200", "was.endurium.asking": "1,000"})
    assert is_refused(press(ann_client, campaign, "starport", **fuel), "has changed")
    undo_aboard(ann_client, campaign)
    assert sheet(campaign).purse == 12_000_00


def test_a_gms_figures_are_marked_and_move_no_rulebook(campaign, ship, gm_client):
    digest = campaign.rulebook_id
    press(gm_client, campaign, "catalogue", **{"hold": "10", "engine.1.fuel": "0,25"})
    assert "0.01 or more" in press(gm_client, campaign, "catalogue", **{"engine.1.fuel": "0"}).text
    campaign.refresh_from_db()
    assert (sheet(campaign).range, sheet(campaign).catalogue["hold"].origin) == (80, "house")
    assert campaign.rulebook_id == digest
    assert press(gm_client, campaign, "jettison", key="endurium", volume=1).status_code == 302
    press(gm_client, campaign, "catalogue", **{"hold": "", "was.hold": "10"})
    assert Ship.of(campaign).house_figures == {"engine.1.fuel": 25}


def test_a_gms_mineral_is_traded_like_any_other(campaign, ship, gm_client, ann_client):
    def save(**typed):
        return press(gm_client, campaign, "catalogue", **typed)

    assert "on the list already" in save(new_name="gold", new_price="5").text
    assert "Enter a price" in save(new_name="Shyneum").text
    assert "Name the mineral" in save(new_price="500").text
    save(new_name="Shyneum 2.0 <b>", new_price="500", new_asking="1,200")
    [key] = (key for key, kind in sheet(campaign).kinds.items() if kind.name == "Shyneum 2.0 <b>")
    unlisting = {f"{key}.price": "", f"was.{key}.price": "500"}
    press(gm_client, campaign, "find", key=key, volume="2")
    trade(ann_client, campaign, "buy", key=key, volume="0.5")
    assert "while the hold has some" in save(**unlisting).text
    trade(ann_client, campaign, "sell", key=key, volume="1")
    trade(ann_client, campaign, "sell")
    assert sheet(campaign).purse == (12_000 - 600 + 1_250) * 100
    save(**unlisting)
    assert Ship.of(campaign).house_figures == {}
    undo_aboard(gm_client, campaign)
    assert "Shyneum 2.0 &lt;b&gt;" in ann_client.get(url("ship-starport", campaign)).text
    save(new_name="SHYNEUM 2.0 <b>", new_price="100")
    assert [each.value for each in sheet(campaign).cargo] == [20_000_00, 150_00]


def test_starport_can_be_kept_to_gms(campaign, ship, gm_client, ann_client, crewmate_client):
    trade(ann_client, campaign, "pods", number=2)
    assert is_refused(undo_aboard(crewmate_client, campaign), "Only a GM")
    press(gm_client, campaign, "settings", name=ship.sheet.name)
    assert is_refused(trade(ann_client, campaign, "pods", number=3), "only a GM deals")
    assert is_refused(undo_aboard(ann_client, campaign, 2), "only a GM")
    trade(gm_client, campaign, "pods", number=1)
    assert sheet(campaign).purse == 11_500_00


def test_previews_warn_and_keep_what_was_typed(campaign, ship, ann_client):
    assert (
        "Starport is 30 away, and the range is 11"
        in preview(ann_client, campaign, "travel", distance=30).text
    )
    for page, asked, reason in [
        ("travel", {"end": "north"}, "two whole numbers"),
        ("starport", {"deal": "buy", "key": "endurium", "volume": "lots"}, "not an amount"),
        ("starport", {"deal": "pods", "number": "17"}, "0 to 16 pods"),
    ]:
        text = preview(ann_client, campaign, page, **asked).text
        assert reason in text
        assert f'value="{list(asked.values())[-1]}"' in text


def test_the_shield_recharges_by_a_button_and_after_a_fight(campaign, ship, gm, gm_client):
    trade(gm_client, campaign, "refit", key="shield", number=1)
    press(gm_client, campaign, "counters", amount=520)
    press(gm_client, campaign, "counters", amount=5, mend="armor")
    press(gm_client, campaign, "counters", recharge="")
    assert sheet(campaign).state.losses == {"armor": 15}
    member = campaign.memberships.get(user=gm)
    fight = fights.start(member, "", [fights.Newcomer(raider())])
    press(gm_client, campaign, "counters", amount=100)
    fights.end(member, str(fight.pk))
    assert sheet(campaign).state.losses == {"armor": 15}


def test_pages_read_no_more_of_a_long_ledger(campaign, ship, gm_client, monkeypatch):
    loaded, load = [], ShipEntry.from_db
    monkeypatch.setattr(ShipEntry, "from_db", lambda *row: loaded.append(row) or load(*row))

    def cost(length):
        first, start = ship.entries.get(number=1), ship.entries.count() + 1
        ShipEntry.objects.bulk_create(
            ShipEntry(ship=ship, number=number, content=first.content) for number in range(start, length)
        )
        loaded.clear()
        with CaptureQueriesContext(connection) as queries:
            for name in ("ship", "ship-starport", "ship-history"):
                assert gm_client.get(url(name, campaign)).status_code == 200
        return len(queries), len(loaded)

    cost(40)  # fills the caches
    assert cost(50) == cost(2_000)


def test_a_ship_outlasts_a_players_account_and_goes_with_its_campaign(campaign, ship, gm_client, ann_client):
    trade(ann_client, campaign, "pods", number=2)
    ann_client.post(url("accounts:delete"), {"password": PASSWORD})
    assert ship.entries.get(number=2).author is None
    assert undo_aboard(gm_client, campaign).status_code == 302
    campaign.delete()
    connection.check_constraints()
    assert not ShipEntry.objects.exists()


def test_an_archived_campaigns_ship_is_only_read(campaign, ship, gm, gm_client):
    setup.set_archived(campaign, gm, archived=True)
    assert url("ship-counters", campaign) not in gm_client.get(url("ship", campaign)).text
    assert press(gm_client, campaign, "counters", amount=1).status_code == 403


def test_a_deal_that_changes_while_it_is_on_show_takes_confirm_away(campaign, ship, gm_client, ann_client):
    def poll(page):
        seen = re.search('data-poll="([^"]+)"', page.text)[1]
        return preview(gm_client, campaign, "starport", deal="sell", key="endurium", seen=seen)

    page = preview(gm_client, campaign, "starport", deal="sell", key="endurium")
    assert ('id="confirm"' in page.text, poll(page).status_code) == (True, 204)
    for _purchase in range(2):
        trade(ann_client, campaign, "buy", key="endurium", volume="1")
        page = poll(page)
        assert ('id="confirm"' in page.text, "these are the new figures" in page.text) == (False, True)


def test_the_next_ship_keeps_the_date(campaign, ship, gm_client):
    fly(gm_client, campaign, distance=1, days=5)
    press(gm_client, campaign, "remove")
    press(gm_client, campaign, "commission", name="Second")
    assert sheet(campaign).date == "06-01-4620"


def test_the_crews_own_repairs_are_told_and_are_not_for_dock(campaign, ship, gm_client, ann_client):
    press(gm_client, campaign, "counters", amount=100)
    assert is_refused(press(ann_client, campaign, "counters", amount=6, mend="armor"), "bought at Starport")
    fly(gm_client, campaign, distance=1, days=1)
    press(ann_client, campaign, "counters", amount=6, mend="armor")
    assert story(campaign)[-1].startswith("The crew repaired 6")


def test_later_hits_land_anew_when_an_earlier_one_is_undone(campaign, ship, gm_client, ann_client):
    trade(gm_client, campaign, "refit", key="shield", number=1)
    whole = sheet(campaign).state
    for amount in (400, 300, 260):  # entries 3 to 5, against a shield of 500 and armor of 250
        press(ann_client, campaign, "counters", amount=amount)
    press(gm_client, campaign, "counters", amount=10, mend="hull")
    assert sheet(campaign).state.losses == {"shield": 500, "armor": 250, "hull": 11}
    undo_aboard(ann_client, campaign, 3)
    assert sheet(campaign).state.losses == {"shield": 500, "armor": 60}
    assert story(campaign)[2:] == [
        "The ISS Abylwyvern took 260 damage, losing 200 points of shield, 60 points of armor"
    ]
    assert "Found the hull whole" in words(ann_client.get(url("ship-history", campaign)))
    assert is_refused(undo_aboard(gm_client, campaign, 2), "a later act rests on it")
    for number, losses in [(4, {"shield": 260}), (5, {}), (6, {})]:
        undo_aboard(gm_client, campaign, number)
        assert sheet(campaign).state.losses == losses
    changes = [each.change for each in ship.entries.reverse()]
    assert sheet(campaign).state == whole == reduce(ShipState.after, changes, ShipState())


def test_a_hit_lands_anew_on_the_ship_as_it_was_then(campaign, ship, gm_client):
    for amount in (200, 100):
        press(gm_client, campaign, "counters", amount=amount)
    trade(gm_client, campaign, "refit", key="shield", number=1)
    undo_aboard(gm_client, campaign, 2)
    assert sheet(campaign).state.losses == {"armor": 100}


def test_a_paid_repair_rests_on_the_damage_and_later_hits_on_the_repair(campaign, ship, gm_client):
    press(gm_client, campaign, "counters", amount=200)
    trade(gm_client, campaign, "repair", key="armor")
    press(gm_client, campaign, "counters", amount=100)
    assert is_refused(undo_aboard(gm_client, campaign, 2), "First undo “Repaired 200 points")
    undo_aboard(gm_client, campaign, 3)
    assert (sheet(campaign).state.losses, sheet(campaign).purse) == ({"armor": 250, "hull": 5}, 12_000_00)


def test_a_gm_records_a_reward_and_a_fine(campaign, ship, gm_client):
    press(gm_client, campaign, "other-money", reason="A colony world", amount="35,000")
    press(gm_client, campaign, "other-money", reason="Towing", amount="0.50", spend="")
    too_much = press(gm_client, campaign, "other-money", reason="Ransom", amount="47,000", spend="")
    assert is_refused(too_much, "0.50 MU too little")
    assert story(campaign)[1:] == [
        "The crew received 35,000 MU: A colony world",
        "The crew paid 0.50 MU: Towing",
    ]
    undo_aboard(gm_client, campaign, 2)
    assert sheet(campaign).purse == 11_999_50
