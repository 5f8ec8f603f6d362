from random import Random

import pytest

from characters.rules.installed import GAMES
from characters.rules.plain_dice import BadDiceError, looks_like_dice, parse_dice

PERCENTILE = GAMES["starflight"].play.percentile


@pytest.mark.parametrize(
    ("text", "shown", "least", "most"),
    [
        ("2d10+3", "2d10+3", 5, 23),
        ("d%", "d%", 0, 99),
        ("d20", "d20", 1, 20),
        (" 3D6 − 1 ", "3d6-1", 2, 17),
        ("1d8+2d6", "1d8+2d6", 3, 20),
        ("2 + 2 d 6 - d4 + 1", "2d6-d4+3", 1, 14),
        ("-d4", "-d4", -4, -1),
        ("50d1000+9999", "50d1000+9999", 10_049, 59_999),
    ],
)
def test_dice_are_read_as_typed_and_as_printed(text, shown, least, most):
    dice, generator = parse_dice(text, PERCENTILE), Random(1)
    assert looks_like_dice(text)
    assert (str(dice), parse_dice(shown, PERCENTILE)) == (shown, dice)
    assert dice.summed.faces == range(least - dice.bonus, most - dice.bonus + 1)
    assert all(least <= sum(dice.throw(generator)) + dice.bonus <= most for _ in range(50))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Type some dice"),
        ("7", "Type some dice"),
        ("2d", "“2d” is neither"),
        ("2d6 3", "“2d6 3” is neither"),
        ("d6*2", "is neither"),
        ("d6+", "after the “\\+”"),
        ("0d6", "at least 1 die"),
        ("d1", "2 to 1,000 sides"),
        ("d1001", "2 to 1,000 sides"),
        ("30d6+21d4", "up to 50 dice at once. That is 51"),
        ("d6-10000", "up to 9,999"),
        ("9" * 5000 + "d6", "30 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(BadDiceError, match=cause):
        parse_dice(text, PERCENTILE)


def test_a_search_for_a_check_is_not_taken_for_dice():
    assert not any(map(looks_like_dice, ["d", "dodge", "Drive 2", "dex", ""]))


def test_only_starflight_reads_a_percentile_from_zero():
    lowest = {key: parse_dice("d%", game.play.percentile).summed.faces[0] for key, game in GAMES.items()}
    assert lowest == {key: int(key != "starflight") for key in GAMES}
