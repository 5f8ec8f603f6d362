"""Each game's sample character against its bestiary, through the pages."""

import re

import pytest

from campaigns.fights.services import Newcomer
from campaigns.house_rules import services as rule_changes
from campaigns.house_rules import stat_blocks
from campaigns.models import RolledAttack
from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.rules.dice import Dice
from characters.rules.files import character_file
from characters.rules.installed import GAMES
from tests.campaigns.acts import read, url, words
from tests.campaigns.fights.fighting import attack, change, counters, named, press, start
from tests.campaigns.house_rules.editor import Editor, upload

TESSALY, INES = "Tessaly Venn", "Ines Okoro"
BASES = {"base_wounds": 5, "base_stress": 5, "base_defense": 12}


def table_of(key, gm, player, **options):
    game = GAMES[key]
    campaign, draft = setup.create(gm, game, "Elsewhere"), character_file.read(game.sample()).draft
    if options:
        rule_changes.propose(campaign, gm, campaign.rules.with_options(**options))
        rule_changes.apply(campaign, gm, campaign.proposal, [])
        campaign.refresh_from_db()
    game.adopt(draft, campaign.rules)
    return campaign, roster.add(campaign.memberships.create(user=player), draft)


def foe(campaign, key, *, hidden=False):
    return Newcomer(campaign.fight_rules.stat_block_model.bestiary()[key], hidden=hidden)


@pytest.fixture
def throws(monkeypatch):
    """What each throw will show, in turn. After those, every die shows 10."""
    coming = []
    monkeypatch.setattr(Dice, "throw", lambda _dice, _generator: coming.pop(0) if coming else [10])
    return coming


def latest():
    return RolledAttack.objects.latest("rolled__rolled_at").pk


def test_a_fight_in_the_sith_war(gm, gm_client, ann, ann_client, throws):
    campaign, tessaly = table_of("sith-war", gm, ann)
    start(campaign, tessaly, foe(campaign, "trooper"), foe(campaign, "dark-adept", hidden=True))
    whole = counters(campaign, TESSALY)
    assert list(whole) == ["Vitality", "Wounds"]

    throws += [[15], [2, 3, 4]]
    attack(ann_client, campaign, TESSALY, "Trooper", "Blaster")
    assert counters(campaign, "Trooper") == {"Wounds": 12 - (9 - 3)}
    shot = latest()
    throws += [[19], [19], [1, 2]]
    attack(gm_client, campaign, "Dark adept", TESSALY)
    reduction = named(campaign, TESSALY).fighter.figures["dr"].value
    assert counters(campaign, TESSALY) == whole | {"Wounds": whole["Wounds"] - (7 - reduction)}
    assert "Critical hit for 7" in read(gm_client, "table", campaign)
    seen = read(ann_client, "table", campaign)
    assert "Hit for 9 (3d8)" in seen
    assert "Heavily wounded" in seen
    assert not re.search("Dark adept|Critical hit for|Defense 13|DR 3", seen)

    press(gm_client, "attack", campaign, undo=latest())
    press(ann_client, "attack", campaign, undo=shot)
    assert (counters(campaign, TESSALY), counters(campaign, "Trooper")) == (whole, {"Wounds": 12})
    opened = words(gm_client.get(url("table", campaign), {"open": named(campaign, "Trooper").key}))
    assert "Critical hit" in opened
    assert not re.search("Force ability|Spend Force Points", opened)
    change(gm_client, campaign, "Trooper", harm="damage", amount=15)
    assert "Foe · Dead" in read(ann_client, "table", campaign)


def test_a_fight_in_starsiege(gm, gm_client, ann, ann_client, throws):
    campaign, ines = table_of("starsiege", gm, ann, **BASES)
    start(campaign, ines, foe(campaign, "raider"), foe(campaign, "sentry-robot", hidden=True))
    own, whole = named(campaign, INES), counters(campaign, INES)
    reflexes = own.fighter.figures["attribute.reflexes"].value
    assert own.row.initiative == 10 + reflexes

    throws += [[9 - reflexes], [10 - reflexes]]
    attack(ann_client, campaign, INES, "Raider", "Ranged")
    assert "No damage" not in read(gm_client, "table", campaign)
    attack(ann_client, campaign, INES, "Raider", "Ranged")
    assert f"Hit. {INES} shoots Raider Wounds Stress No damage" in read(gm_client, "table", campaign)
    shot = {"hit": latest(), "harm": "wounds", "amount": 3}
    assert "Only a GM" in words(press(ann_client, "attack", campaign, **shot))
    assert "Type the damage" in words(press(gm_client, "attack", campaign, **shot | {"amount": ""}))
    press(gm_client, "attack", campaign, **shot)
    assert "has its damage already" in words(press(gm_client, "attack", campaign, **shot))
    assert counters(campaign, "Raider") == {"Wound boxes": 2, "Stress boxes": 4}

    throws.append([20])
    attack(gm_client, campaign, "Sentry robot", INES)
    press(gm_client, "attack", campaign, hit=latest(), harm="stress", amount=2)
    assert counters(campaign, INES) == whole | {"Stress boxes": whole["Stress boxes"] - 2}
    seen = read(ann_client, "table", campaign) + read(ann_client, "characters:play", ines)
    assert all(each in seen for each in ("Hit (Wounds 3)", "Rattled", "Heavily wounded"))
    assert "Sentry" not in seen

    for roll in (latest(), shot["hit"]):
        press(gm_client, "attack", campaign, undo=roll)
    assert (counters(campaign, INES), counters(campaign, "Raider")["Wound boxes"]) == (whole, 5)


def test_a_specialty_counts_in_an_attack_when_it_is_ticked(gm, ann, ann_client, throws):
    campaign, ines = table_of("starsiege", gm, ann, **BASES)
    start(campaign, ines, foe(campaign, "raider"))
    landers = named(campaign, INES).fighter.extras[0]
    assert "Landers +2" in read(ann_client, "characters:play", ines)
    for ticked, shown in (([], "8: Miss"), ([landers.key], "10: Hit")):
        throws.append([5])  # and Reflexes +3, at defense 10
        attack(ann_client, campaign, INES, "Raider", "Ranged", extras=ticked)
        assert shown in read(ann_client, "characters:play", ines)


@pytest.mark.parametrize("field", ["hit", "undo"])
def test_a_hit_stops_waiting_with_no_damage_or_once_undone(gm, gm_client, ann, throws, field):
    campaign, ines = table_of("starsiege", gm, ann)
    start(campaign, ines, foe(campaign, "sentry-robot"))
    assert "until a GM sets its base" in words(attack(gm_client, campaign, "Sentry robot", INES))
    attack(gm_client, campaign, INES, "Sentry robot", bonus=20)
    assert "Sentry robot Wounds No damage" in read(gm_client, "table", campaign)
    assert "no counter" in words(press(gm_client, "attack", campaign, hit=latest(), harm="stress", amount=1))
    assert press(gm_client, "attack", campaign, **{field: latest()}).status_code == 302
    assert "No damage" not in read(gm_client, "table", campaign)
    assert counters(campaign, "Sentry robot") == {"Wound boxes": 7}


@pytest.mark.parametrize(
    ("key", "printed", "card"),
    [
        (
            "sith-war",
            "trooper",
            "Wounds 12.*Defense 13.*DR 3.*Blaster rifle .3 ranged · 3d8 · critical 19–20",
        ),
        ("starsiege", "raider", "Wound boxes 5.*Defense 10.*Carbine .2 ranged · 2 wounds"),
    ],
)
def test_stat_blocks_are_listed_printed_imported_and_typed(gm, gm_client, key, printed, card):
    campaign = setup.create(gm, GAMES[key], "Elsewhere")
    assert [each.block.origin for each in stat_blocks.bestiary(campaign)] == ["house"] * 6
    assert printed.title() in read(gm_client, "start-fight", campaign)
    form = {"npc": f"bestiary.{printed}", "make": "page"}
    assert re.search(card, words(gm_client.get(url("stat-block-print", campaign), form, follow=True)))
    template = gm_client.get(url("house-template", campaign, "stat_blocks")).content
    assert "2 new, 0 that clash" in words(upload(gm_client, campaign, template, "stat_blocks"))
    sheet = b"Name,Wounds,Defense,Attack,Bonus,Damage\nRat,3,11,Bite,2,1d4\n"
    assert "1 new, 0 that clash" in words(upload(gm_client, campaign, sheet, "stat_blocks"))
    Editor(gm_client, "stat-block-add", campaign).post({"name": "Leech", "wounds": "9"})
    assert stat_blocks.by_key(campaign)["leech"].wounds == 9
