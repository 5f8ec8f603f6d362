from fractions import Fraction

import pytest

from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.games.hero.rules.game import HERO
from characters.rules.dice import Dice
from tests.campaigns.acts import url, words
from tests.campaigns.table import gm_acts
from tests.characters.play.actions import read, tap


@pytest.fixture
def dice_show_ten(monkeypatch):
    monkeypatch.setattr(Dice, "throw", lambda _dice, _generator: [2, 3, 5])


def test_a_roll_succeeds_on_its_number_or_less():
    assert [HERO.play.resolve(rolled, 12, None) for rolled in (12, 13)] == [(12, 0, True), (13, -1, False)]
    assert HERO.play.chance(Dice.plain(3, 6), 11, None) == Fraction(135, 216)


def test_a_check_shows_its_chance_with_no_target(ann_client, sefa):
    shown = read(ann_client, sefa, "play", check="str", penalty="1")
    assert "50% chance of success" in shown
    assert "Roll 3d6, 10-" in shown
    assert "DC" not in shown.replace("DCV", "")


def test_the_log_shows_the_margin_and_an_opponent_rolls_against_it(ann_client, sefa, dice_show_ten):
    assert "Success by 4, needing 14 or less" in words(tap(ann_client, sefa, "play", "roll", check="dex"))
    against = f"roll.{sefa.checks.get().pk}"
    shown = words(tap(ann_client, sefa, "play", "roll", check="str", against=against))
    assert "Lost by 3, needing 7 or less against a margin of 4" in shown


def test_the_gm_compares_chances_and_rolls(gm, ann, gm_client, sefa, dice_show_ten):
    campaign = setup.create(gm, HERO, "The Marches")
    roster.bring_in(campaign.memberships.create(user=ann), sefa)
    for query, chance in (("check=dex", "91%"), ("check=dex&target=4", "50%")):
        assert f"Sefa Reedwater {chance} 14-" in words(gm_client.get(f"{url('table', campaign)}?{query}"))
    gm_acts.tap(gm_client, campaign, sefa, "check=dex&target=4", roll="dex")
    assert sefa.checks.get().outcome == "Won by 0, needing 10 or less"


@pytest.mark.parametrize(
    ("harm", "full", "condition"),
    [("body", 7, "Dying"), ("stun", 26, "Knocked out"), ("end", 35, "Exhausted")],
)
def test_an_empty_counter_gives_its_condition(ann_client, sefa, harm, full, condition):
    assert condition not in words(tap(ann_client, sefa, "play", "counters", harm=harm, amount=full - 1))
    assert condition in words(tap(ann_client, sefa, "play", "counters", harm=harm, amount=1))
