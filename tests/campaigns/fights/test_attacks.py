"""Lisa shoots at +11 for 40 non-lethal. A foe has 50 HP and HD 55, and strikes at +7 for 10."""

import re
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.fights import services
from campaigns.fights.services import Newcomer
from campaigns.models import RolledAttack
from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.services import ledger as ledger_service
from tests.campaigns.acts import read, state, url, words
from tests.campaigns.fights import fighting
from tests.campaigns.fights.fighting import attack, change, counters, foe, named, press, start
from tests.conftest import add_lisa, client_of

LISA, TAM, NPC = "Lisa Freeman", "Tam Okoro", "Xenon Informant"


@pytest.fixture
def fight(campaign, approved_lisa, tam, hidden_npc):
    return start(campaign, approved_lisa, tam, foe(), Newcomer(hidden_npc))


def undo_last(client, campaign):
    return press(client, "attack", campaign, undo=RolledAttack.objects.latest("rolled__rolled_at").pk)


@pytest.mark.parametrize(("target", "counter", "whole"), [("Spemin", "NHP", 50), (NPC, "Shield", 100)])
def test_an_attack_rolls_compares_and_deals_once_and_one_undo_takes_it_back(
    fight, ann_client, campaign, dice_show, target, counter, whole
):
    dice_show(44)
    attack(ann_client, campaign, LISA, target)
    assert counters(campaign, target)[counter] == whole
    dice_show(45)
    operation = uuid4()
    for _retry in range(2):
        attack(ann_client, campaign, LISA, target, operation=operation)
    assert counters(campaign, target)[counter] == whole - 40
    assert f"56 {LISA} shoots {target} Hit for 40 non-lethal d%" in read(ann_client, "table", campaign)
    undo_last(ann_client, campaign)
    assert counters(campaign, target)[counter] == whole
    assert f"{target} Undone Hit" in read(ann_client, "table", campaign)
    assert "undone already" in words(undo_last(ann_client, campaign))


def test_the_gm_attacks_for_a_foe_or_an_absent_player(fight, gm_client, ann_client, campaign, approved_lisa):
    attack(gm_client, campaign, "Spemin", LISA, typed=48, bonus=3, penalty="-2")
    attack(gm_client, campaign, LISA, "Spemin", "Unarmed", typed=99)
    assert (counters(campaign, LISA)["Shield"], counters(campaign, "Spemin")["NHP"]) == (90, 45)
    assert "56 Spemin strikes Lisa Freeman Table dice Hit for 10 lethal against HD 55" in read(
        ann_client, "rolls", campaign
    )
    assert "not yours to undo" in words(undo_last(ann_client, campaign))
    assert state(approved_lisa) == "approved"


def test_a_surprised_target_has_its_fhd(gm_client, ann_client, campaign, approved_lisa):
    start(campaign, approved_lisa, foe(), surprised="foes")
    assert "40 non-lethal · 61%" in read(gm_client, "table", campaign)
    attack(ann_client, campaign, LISA, "Spemin", typed=39)
    assert "Hit for 40 non-lethal against FHD 49" in read(gm_client, "table", campaign)


def test_the_gm_is_offered_to_undo_each_standing_attack_of_this_fight(
    fight, gm_client, campaign, approved_lisa
):
    def offered():
        return re.findall(r'name="undo"\s+value="([^"]{36})"', gm_client.get(url("table", campaign)).text)

    attack(gm_client, campaign, "Spemin", LISA, typed=99)
    first = RolledAttack.objects.get()
    attack(gm_client, campaign, LISA, "Spemin", typed=99)
    assert len(offered()) == 2
    undo_last(gm_client, campaign)
    assert offered() == [str(first.pk)]
    services.end(campaign.memberships.get(is_owner=True), str(fight.pk))
    start(campaign, approved_lisa, foe())
    assert offered() == []


def test_undoing_the_damage_elsewhere_undoes_the_attack(fight, gm, gm_client, campaign, approved_lisa):
    attack(gm_client, campaign, "Spemin", LISA, typed=99)
    attack(gm_client, campaign, LISA, "Spemin", typed=99)
    ledger_service.undo(approved_lisa, gm, "", 1)
    change(gm_client, campaign, "Spemin", undo=1)
    assert list(RolledAttack.objects.values_list("is_undone", flat=True)) == [True, True]
    assert (counters(campaign, LISA)["Shield"], counters(campaign, "Spemin")["NHP"]) == (100, 50)


@pytest.mark.parametrize(
    ("attacker", "target", "values", "reason"),
    [
        (TAM, "Spemin", {}, "not yours to play"),
        ("Spemin", TAM, {}, "not yours to play"),
        (LISA, TAM, {}, "on your side"),
        (LISA, "Spemin", {"typed": 100}, "with no bonus: 0 to 99"),
        (LISA, "Spemin", {"bonus": "lots"}, "Bonus: Use a whole number"),
    ],
)
def test_a_bad_attack_says_why_and_does_nothing(
    fight, ann_client, campaign, attacker, target, values, reason
):
    assert reason in words(attack(ann_client, campaign, attacker, target, **values))
    assert not campaign.log.exists()


def test_what_else_stops_a_players_attack(fight, gm, gm_client, ann_client, campaign):
    aim = {"attacker": named(campaign, LISA).key, "weapon": "gone"}
    assert "Tap a target first" in words(press(ann_client, "attack", campaign, **aim))
    assert "no longer has that weapon" in words(
        press(ann_client, "attack", campaign, at=named(campaign, NPC).key, **aim)
    )
    campaign.table_dice = False
    campaign.save()
    assert "all its dice in the app" in words(attack(ann_client, campaign, LISA, NPC, typed=99))
    change(gm_client, campaign, LISA, harm="nhp", amount=60, direct="on")
    assert "is unconscious" in words(attack(ann_client, campaign, LISA, NPC))
    setup.set_archived(campaign, gm, archived=True)
    assert attack(gm_client, campaign, LISA, NPC).status_code == 403
    assert "Next turn" not in read(gm_client, "table", campaign)


def test_an_attack_on_a_pc_that_has_left_cannot_be_undone_here(
    fight, ann, gm_client, campaign, approved_lisa
):
    attack(gm_client, campaign, "Spemin", LISA, typed=99)
    roster.take_out(approved_lisa, ann)
    assert "no longer in the fight" in words(undo_last(gm_client, campaign))
    assert approved_lisa.ledger.count() == 1


def test_each_of_a_kind_has_its_own_counters(gm_client, campaign):
    start(campaign, *[foe(ahp=5)] * 4)
    change(gm_client, campaign, "Spemin 2", harm="hp", amount=25)
    change(gm_client, campaign, "Spemin 2", heal="hp", amount=3)
    change(gm_client, campaign, "Spemin 3", harm="hp", amount=25, direct="on")
    left = [counters(campaign, f"Spemin {number}") for number in range(1, 5)]
    assert [(each["Armor"], each["HP"]) for each in left] == [(5, 50), (0, 33), (5, 25), (5, 50)]


@pytest.mark.parametrize("reader", ["gm_client", "ann_client"])
def test_a_crowd_takes_as_many_queries_as_a_few(reader, request, fight, crewmate, gm_client, campaign):
    def count():
        attack(gm_client, campaign, LISA, NPC)
        client = request.getfixturevalue(reader)
        client.get(url("table", campaign))
        with CaptureQueriesContext(connection) as queries:
            client.get(url("table", campaign))
        return len(queries)

    for_a_few = count()
    fighting.arrive(campaign, *[foe()] * 5, *(add_lisa(campaign, crewmate, "Twin") for _ in range(3)))
    assert count() == for_a_few


def test_racing_attacks_all_count_and_a_raced_retry_counts_once(
    transactional_db, gm, ann, campaign, approved_lisa
):
    start(campaign, approved_lisa, foe(hp=1000))
    operations = [uuid4() for _ in range(4)] * 2
    blows = [(client_of(ann), LISA, "Spemin", each) for each in operations]
    blows += [(client_of(gm), "Spemin", LISA, each) for each in operations]

    def strike(blow):
        client, attacker, target, operation = blow
        try:
            return attack(client, campaign, attacker, target, typed=99, operation=operation).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(strike, blows[::2] + blows[1::2])) == {302}
    assert (counters(campaign, "Spemin")["NHP"], counters(campaign, LISA)["Shield"]) == (840, 60)
