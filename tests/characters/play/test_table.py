"""Lisa has 60 HP and NHP, 50 of armor and 100 of shield. Her Biology is +48."""

import re
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest
from django.db import connection

from characters.models import RolledCheck
from characters.rules.dice import Dice
from characters.rules.files import character_file
from characters.rules.installed import DEFAULT_GAME
from characters.services import revisions
from tests.builder_tab import Tab, stored
from tests.characters.play.actions import address, alerts, read, tap, words
from tests.conftest import client_of

PAGES = ("play", "gear", "advance", "ledger")


@pytest.fixture
def dice_show_50(monkeypatch):
    monkeypatch.setattr(Dice, "throw", lambda _dice, _generator: [50])


def hurt(client, character, amount, harm="hp", **fields):
    return tap(client, character, "play", "counters", amount=amount, harm=harm, **fields)


def roll(client, character, **fields):
    return tap(client, character, "play", "roll", check="biology", **fields)


def version(client, character):
    return re.search('data-poll="([^"]+)"', client.get(address(character, "play")).text)[1]


def test_damage_heal_and_undo(ann_client, lisa):
    page = words(hurt(ann_client, lisa, 170))
    assert all(bar in page for bar in ("Shield 0 / 100", "Armor 0 / 50", " HP 40 / 60", "NHP 60 / 60"))
    assert " HP 45 / 60" in words(tap(ann_client, lisa, "play", "counters", amount=5, heal="hp"))
    assert " HP 40 / 60" in words(tap(ann_client, lisa, "play", "undo", number=2))
    assert "already been undone" in alerts(tap(ann_client, lisa, "play", "undo", number=2))
    assert "Unconscious" in words(hurt(ann_client, lisa, 60, "nhp"))
    assert "Dead" in words(hurt(ann_client, lisa, 40))


def test_a_note_begun_before_the_gm_dealt_damage_is_saved_beside_it(ann_client, gm_client, approved_lisa):
    typing = Tab(ann_client, approved_lisa, "description")
    hurt(gm_client, approved_lisa, 170)
    typing.post({"profile.notes": "Owes Tam a drink"})
    assert stored(approved_lisa).profile.notes == "Owes Tam a drink"
    assert " HP 40 / 60" in read(ann_client, approved_lisa, "play")


def test_a_retried_tap_applies_once(ann_client, lisa):
    damage, check = uuid4(), uuid4()
    for _ in range(2):
        assert "Shield 93 / 100" in words(hurt(ann_client, lisa, 7, operation=damage))
        roll(ann_client, lisa, operation=check)
    assert lisa.checks.count() == 1


def test_people_who_change_one_counter_at_once_all_count(transactional_db, approved_lisa, ann, gm):
    retried = uuid4()
    taps = [(client_of(user), uuid4()) for user in (ann, gm) * 2] + [(client_of(ann), retried) for _ in "ab"]

    def send(each):
        try:
            return hurt(each[0], approved_lisa, 5, operation=each[1]).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(taps)) as pool:
        assert set(pool.map(send, taps)) == {200}
    assert "Shield 75 / 100" in read(taps[0][0], approved_lisa, "play")


def test_only_those_who_may_edit_come_in(approved_lisa, crewmate_client, stranger):
    for client, status in ((crewmate_client, 403), (client_of(stranger), 404)):
        assert {client.get(address(approved_lisa, page)).status_code for page in PAGES} == {status}
        assert hurt(client, approved_lisa, 5).status_code == status
    assert not approved_lisa.ledger.exists()


def test_every_page_opens_for_a_character_with_nothing_chosen(ann_client, blank):
    assert {ann_client.get(address(blank, page)).status_code for page in PAGES} == {200}
    assert "Nothing to roll yet" in read(ann_client, blank, "play")


def test_bad_input_is_named_and_kept(ann_client, lisa):
    response = hurt(ann_client, lisa, "<b>7")
    assert "whole number" in alerts(response)
    assert 'value="&lt;b&gt;7"' in response.text
    response = roll(ann_client, lisa, target="9x", bonus="12")
    assert 'value="9x"' in response.text
    assert 'value="12"' in response.text
    assert "other side's total" in alerts(roll(ann_client, lisa, against="total"))
    assert hurt(ann_client, lisa, 5, operation="").status_code == 409
    assert not lisa.ledger.exists()
    assert not lisa.checks.exists()


@pytest.mark.parametrize(
    ("choices", "chance"),
    [
        ({"target": 100}, "47% chance of success"),  # 53 to 99
        ({"against": "level.Easy", "target": "ignored"}, "52% chance of success"),  # DC 95: 48 to 99
        ({"target": 100, "bonus": 5, "penalty": 20}, "32% chance of success"),
        ({"against": "total", "target": 147}, " 0% chance to win"),
    ],
)
def test_the_chance_follows_the_choices(ann_client, lisa, choices, chance):
    assert chance in read(ann_client, lisa, "play", choices, check="biology")


def test_a_roll_shows_its_terms_and_degree(ann_client, lisa, dice_show_50):
    nerves = next(each.id for each in lisa.draft().build.traits if each.trait == "nerves")
    page = words(roll(ann_client, lisa, target=80, extras=f"trait.{nerves}", penalty=10))
    assert "93 Success by 13 d% rolled 50 · +40 (Skill points) · +8 (Science 80 ÷ 10) · +5 (Nerves)" in page
    assert "Failure, on a tie" in words(roll(ann_client, lisa, target=98))
    assert "Won by 5" in words(roll(ann_client, lisa, against=f"roll.{lisa.checks.last().pk}"))
    assert "47% chance" in words(roll(ann_client, lisa, target=100, preview=1))
    assert lisa.checks.count() == 3


def test_search_finds_a_skill_by_part_of_its_name(ann_client, lisa):
    page = read(ann_client, lisa, "play", search="BIOL")
    assert 0 < page.index("Biology +48") < page.index("Xenobiology +4 Treating other species.")
    assert "Dodge" not in page


def test_in_starflight_style_a_statistic_stands_in_for_a_skill(ann_client, ann):
    draft = character_file.read(DEFAULT_GAME.sample()).draft
    DEFAULT_GAME.adopt(draft, DEFAULT_GAME.rulebook({"style": "starflight"}))
    assert "Roll d%, +12" in read(
        ann_client, revisions.create(ann, DEFAULT_GAME, draft), "play", check="lifting"
    )


def test_a_poll_is_empty_until_something_the_reader_may_see_changes(approved_lisa, ann_client, gm_client):
    def poll():
        return ann_client.get(address(approved_lisa, "play"), {"seen": seen}).status_code

    seen = version(ann_client, approved_lisa)
    roll(gm_client, approved_lisa, secret="on")
    assert poll() == 204
    hurt(gm_client, approved_lisa, 5)
    assert poll() == 200


def test_a_secret_roll_cannot_be_read_or_opposed(approved_lisa, ann_client, gm_client):
    roll(gm_client, approved_lisa, secret="on")
    secret = RolledCheck.objects.get().pk
    assert "no longer there" in alerts(roll(ann_client, approved_lisa, against=f"roll.{secret}"))
    roll(gm_client, approved_lisa, against=f"roll.{secret}")
    assert RolledCheck.objects.count() == 2
    assert "d% rolled" not in read(ann_client, approved_lisa, "play", check="biology", rolled=secret)
