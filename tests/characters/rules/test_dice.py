from random import Random

import pytest

from characters.rules.dice import Dice

TENS = Dice("d10x10", 1, range(0, 100, 10))


@pytest.mark.parametrize(
    ("dice", "expression", "span"),
    [
        (Dice.plain(6, 10), "6d10", "6 to 60"),
        (Dice.plain(2, 6, 3), "2d6+3", "5 to 15"),
        (Dice.plain(1, 4, -2), "1d4-2", "-1 to 2"),
        (Dice.plain(0, 10), "0d10", "0 to 0"),
        (TENS, "d10x10", "0 to 90, in steps of 10"),
    ],
)
def test_dice_say_what_they_are_and_what_they_can_show(dice, expression, span):
    assert (str(dice), dice.span) == (expression, span)


@pytest.mark.parametrize(("dice", "totals"), [(Dice.plain(2, 6, 3), range(5, 16)), (TENS, range(0, 91, 10))])
def test_throws_reach_every_possible_total_and_no_other(dice, totals):
    generator = Random(1)
    assert {dice.total(dice.throw(generator)) for _ in range(1000)} == set(totals) == set(dice.totals)


def test_a_throw_depends_only_on_the_generator():
    dice = Dice.plain(10, 10)
    assert dice.throw(Random(7)) == dice.throw(Random(7)) != dice.throw(Random(8))
