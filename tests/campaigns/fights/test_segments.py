"""A HERO fight, through the pages."""

import csv
import re

import pytest

from campaigns.fights.services import Newcomer
from campaigns.house_rules import stat_blocks
from campaigns.models import Campaign
from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.games.hero.rules.game import HERO
from characters.games.hero.rules.stat_blocks import HeroStatBlock
from characters.models import RolledCheck
from characters.rules.dice import Dice
from tests.campaigns.acts import read, url, words
from tests.campaigns.fights.fighting import (
    attack,
    change,
    counters,
    lineup,
    named,
    next_turn,
    press,
    start,
    turn_on_show,
)
from tests.characters.games.hero.pages.conftest import sefa as sefa

SEFA = "Sefa Reedwater"  # DEX 24 and SPD 3, with a short bow of 1d6 killing


@pytest.fixture
def marches(gm, ann, sefa):
    campaign = setup.create(gm, HERO, "The Marches")
    roster.bring_in(campaign.memberships.create(user=ann), sefa)
    return campaign


def foe(name="Ogre", *, hidden=False, **figures):
    block = {"attacks": [{"name": "Club", "damage": "10d6 normal"}]} | figures
    return Newcomer(HeroStatBlock(key="foe", name=name, **block), hidden=hidden)


def test_a_short_fight(gm_client, ann_client, marches, sefa, monkeypatch):
    monkeypatch.setattr(Dice, "throw", lambda dice, _generator: [3] * dice.count)
    start(marches, sefa, foe(dcv=1, dex=17, pd=4, armor=1))
    shown = read(ann_client, "characters:play", sefa)
    assert all(text in shown for text in ("Your phase Turn 1 · segment 12 · then Ogre", "Short Bow OCV"))

    attack(ann_client, marches, SEFA, "Ogre", "Bow")
    assert counters(marches, "Ogre") == {"BODY": 8, "STUN": 16}
    log = read(ann_client, "rolls", marches)
    assert "Hit for 3 BODY and 9 STUN" in log
    assert "DCV" not in log
    assert "DCV 1" in read(gm_client, "rolls", marches)
    assert '"place">17<' not in ann_client.get(url("table", marches)).text

    press(ann_client, "end-turn", marches, turn=turn_on_show(ann_client, marches))
    change(gm_client, marches, "Ogre", change="condition", condition="Prone", rounds=2)
    attack(gm_client, marches, "Ogre", SEFA, typed=3)
    attack(gm_client, marches, "Ogre", SEFA, typed=3)
    defense = lineup(marches).present[0].fighter.figures["total.pd"].value
    stun = 26 - 2 * (30 - defense)
    assert stun < 0
    assert f"STUN {stun} / 26" in read(ann_client, "characters:play", sefa)
    assert next_turn(gm_client, marches)[1] == "Ogre"
    shown = read(gm_client, "table", marches)
    assert all(
        text in shown for text in ("Turn 2 · segment 6", "Knocked out", "Prone · 1 phase", "Phases 6, 12")
    )

    press(gm_client, "attack", marches, undo=RolledCheck.objects.first().pk)
    assert counters(marches, SEFA)["STUN"] == 26 - (30 - defense)
    assert counters(marches, SEFA)["BODY"] == 7 - (10 - defense)


def test_the_gm_gives_the_recovery_after_segment_12(gm_client, marches, sefa):
    start(marches, sefa, foe())
    change(gm_client, marches, SEFA, harm="stun", amount=20)
    shown = read(gm_client, "table", marches)
    assert all(text in shown for text in ("Everyone recovers after this segment", "Rest the party"))

    press(gm_client, "rest-crew", marches)
    assert counters(marches, SEFA)["STUN"] == 26 - 20 + named(marches, SEFA).fighter.figures["rec"].value
    next_turn(gm_client, marches, 2)
    assert "Everyone recovers" not in read(gm_client, "table", marches)


def test_surprise_lasts_until_a_first_phase(gm_client, marches, sefa):
    start(marches, sefa, foe(spd=1), surprised="foes")
    assert next_turn(gm_client, marches)[1] == SEFA
    assert "Surprised" in read(gm_client, "table", marches)
    assert next_turn(gm_client, marches)[1] == "Ogre"
    assert "Surprised" not in read(gm_client, "table", marches)


@pytest.mark.parametrize("stun", [1, 99])
def test_a_hidden_foes_phases_do_not_show(gm_client, ann_client, marches, sefa, stun):
    def pages():
        text = "".join(
            ann_client.get(each).text for each in (url("table", marches), url("characters:play", sefa))
        )
        return re.sub(r'name="(csrfmiddlewaretoken|operation)"\s+value="[^"]*"', "", text)

    start(marches, sefa, foe("Lurker", hidden=True, spd=12))
    change(gm_client, marches, SEFA, harm="stun", amount=stun)
    next_turn(gm_client, marches)
    before = pages()
    assert next_turn(gm_client, marches, 3)[1] == "Lurker"
    assert lineup(marches).moment == "Turn 2 · segment 3"
    assert pages() == before
    assert "Turn 2 · segment 4" in before


def test_a_stat_block_is_one_small_form(gm_client, marches):
    address = url("stat-block-add", marches)
    typed = {"name": "Troll", "body": 15, "stun": 40, "ocv": 5, "dcv": 3, "dex": 11, "spd": 3, "pd": 6}
    typed |= {"armor": 2, "con": 20, "drawing": "beast", "attacks-1-name": "Claws"}
    assert "six-sided dice" in gm_client.post(address, typed | {"attacks-1-damage": "1d8"}).text
    assert gm_client.post(address, typed | {"attacks-1-damage": "2d6 killing"}).status_code == 302
    [troll] = stat_blocks.own(Campaign.objects.get())
    assert (troll.fighter.figures["total.ed"].value, troll.fighter.attacks[0].effect) == (8, "2d6 killing")


def test_the_spreadsheet_has_essence_and_what_is_below_nothing(gm_client, marches, sefa):
    start(marches, sefa, foe())
    change(gm_client, marches, SEFA, harm="stun", amount=30)
    change(gm_client, marches, SEFA, harm="ess", amount=99)
    [row] = csv.DictReader(gm_client.get(url("crew-csv", marches)).content.decode("utf-8-sig").splitlines())
    assert (row["STUN now"], row["ESS now"]) == ("-4", "0")


def test_a_combat_skill_level_counts_when_it_is_ticked(gm_client, ann_client, marches, sefa):
    start(marches, sefa, foe(dcv=11))
    fighter = named(marches, SEFA).fighter
    [level] = fighter.extras
    assert f"{level.term.label} +{level.term.value}" in read(ann_client, "characters:play", sefa)
    ocv = fighter.attacks[0].bonus.value
    assert f"Short Bow OCV {ocv + level.term.value}" in words(
        gm_client.get(url("table", marches), {"extras": level.key})
    )
    for ticked, word in (([], "Miss"), (["unknown"], "Miss"), ([level.key], "Hit")):
        attack(gm_client, marches, SEFA, "Ogre", "Bow", typed=ocv + level.term.value, extras=ticked)
        assert RolledCheck.objects.latest("rolled_at").outcome.startswith(word)
