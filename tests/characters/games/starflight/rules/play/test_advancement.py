"""Lisa's Command is 90 of at most 150, with Security 50. Her Dodge is 30, and her Learning Rate 9."""

import pytest

from characters.games.starflight.rules.play.advancement import (
    grow_older,
    place_ageing,
    spend,
    train,
    unplaced,
)
from characters.rules.ledger import Retirement
from tests.characters.games.starflight.rules.drafts import lisa
from tests.characters.games.starflight.rules.play.tables import PLAY, Table, refused


def awarded(draft=None, **amounts):
    table = Table(draft or lisa())
    table.award(**amounts)
    return table


@pytest.mark.parametrize("stage", ["adult", "child"])
@pytest.mark.parametrize(
    ("skill", "room", "limit"), [("dodge", 70, "passes 100"), ("strategy", 60, "training maximum of 150")]
)
def test_spending_stops_at_the_adults_cap_and_training_maximum(stage, skill, room, limit):
    table = awarded(lisa(life_stage=stage), points=200)
    with refused(limit):
        table.do(spend, skill, room + 1)
    table.do(spend, skill, room)
    assert table.stats("points") == (200 - room,)


@pytest.mark.parametrize("gm", [False, True])
def test_nobody_spends_what_was_not_awarded(gm):
    table = awarded(points=10)
    with refused("Not enough points"):
        table.do(spend, "security", 11, gm=gm)
    table.do(spend, "security", 10, gm=gm)
    assert table.stats("check.security", "score.command", "mab", "rab") == (60 + 10, 100, 7, 12)


def test_only_a_gm_awards_or_reverses_and_a_debt_can_be_undone():
    table = awarded(points=5)
    spending = table.do(spend, "dodge", 5)
    with refused("Only a GM"):
        table.add(PLAY.award({"points": 1}))
    with refused("Only a GM"):
        table.undo(1)
    reversal = table.undo(1, gm=True)
    assert table.stats("points") == (-5,)
    for number in (1, reversal, 0, 99):
        with refused("already been undone"):
            table.undo(number, gm=True)
    table.undo(spending)
    assert table.stats("points", "check.dodge") == (0, 36)


@pytest.mark.parametrize("amounts", [{}, {"points": -1}, {"courses": 10_000}, {"money": 100_000_001}])
def test_an_empty_or_outsize_award_is_refused(amounts):
    with refused("An award"):
        PLAY.award(amounts)


def test_practice_needs_a_margin_of_10_and_passes_the_maximum_but_not_the_cap():
    table = awarded(points=60)
    table.do(spend, "security", 49)
    table.do(spend, "inspire", 11)
    assert PLAY.practice(table.sheet, "security", 9) is PLAY.practice(table.sheet, "reflex", 10) is None
    earned = PLAY.practice(table.sheet, "security", 10)
    table.add(earned, gm=True)
    assert (table.points["security"], table.stats("score.command")) == (100, (151,))
    assert PLAY.practice(table.sheet, "security", 10) is None
    with refused("past 100"):
        table.add(earned, gm=True)


def test_a_course_adds_the_learning_rate_up_to_the_maximum():
    table = awarded(points=49, courses=3)
    table.do(spend, "strategy", 49)
    for score in (148, 150):
        table.do(train, "guidance")
        assert table.stats("score.command") == (score,)
    with refused("can add nothing"):
        table.do(train, "guidance")
    assert table.stats("courses") == (1,)


def test_a_course_must_fit_in_its_skill():
    awarded(lisa(skills={"treatment": 91}), courses=1).do(train, "treatment")
    with refused("passes 100"):
        awarded(lisa(skills={"treatment": 92}), courses=1).do(train, "treatment")


def test_a_granted_course_goes_first_and_then_the_price_is_paid():
    table = awarded(lisa(rules={"course_price": "3.64"}), courses=1)
    for money in ("3.64", "0.00"):
        table.do(train, "treatment")
        assert table.stats("courses", "money") == (0, money)
    with refused("Not enough MU"):
        table.do(train, "treatment")


@pytest.mark.parametrize(
    ("base", "skill", "why"),
    [
        ("lisa-freeman", "treatment", "Not enough training courses"),
        ("lisa-freeman", "dodge", "not Attributes"),
        ("lisa-freeman", "juggling", "no such skill"),
        ("android", "treatment", "Androids cannot"),
    ],
)
def test_training_is_refused(base, skill, why):
    with refused(why):
        Table(lisa(base)).do(train, skill, gm=True)


@pytest.mark.parametrize("base", ["android", "lisa-venerable"])
def test_synthetics_and_the_venerable_grow_no_older(base):
    with refused("no later life stage"):
        Table(lisa(base)).do(grow_older, gm=True)


def test_a_late_stage_is_placed_exactly_before_the_next_one():
    table = Table(lisa())
    birthday = table.do(grow_older, gm=True)
    with refused("placed first"):
        table.do(grow_older, gm=True)
    for sizes, why in [({"dodge": 4}, "come to 4"), ({"dodge": 6}, "come to 6")]:
        with refused(why):
            table.do(place_ageing, "ageing.middle-aged.finesse", sizes)
    with refused("from 0 to 0"):
        table.do(place_ageing, "ageing.middle-aged.finesse", {"dodge": 4, "hiding-and-seeking": 1})
    table.do(place_ageing, "ageing.middle-aged.finesse", {"dodge": 5})
    assert table.stats("check.dodge", "hd") == (25 + 5, 54)
    with refused("Undo it first"):
        table.undo(birthday, gm=True)


def test_a_gain_with_no_room_is_forfeit():
    table = Table(lisa(skills={"knowledge": 98, "cunning": 100, "resourcefulness": 100}))
    table.do(grow_older, gm=True)
    table.do(place_ageing, "ageing.middle-aged.intellect", {"knowledge": 2})
    assert [each.key for each in unplaced(table.sheet)] == [
        *("power", "finesse", "physique", "acumen", "charm", "disciplines")
    ]


def test_a_character_retires_once_and_can_come_back():
    table = Table(lisa())
    number = table.add(Retirement())
    with refused("already retired"):
        table.add(Retirement())
    table.undo(number)
    assert table.add(Retirement()) == 3


def test_a_file_cannot_cancel_what_a_gm_is_yet_to_do():
    assert awarded(lisa(ledger=[{"kind": "reversal", "of": 2}]), points=3).stats("points") == (3,)
