from fractions import Fraction

import pytest

from characters.games.starsiege.rules.game import STARSIEGE
from characters.rules.ledger import PlayRefusedError
from tests.characters.games.starsiege.rules.builds import mara

PLAY = STARSIEGE.play


def test_a_check_adds_a_specialty_and_succeeds_on_meeting_its_target():
    sheet = STARSIEGE.evaluate(mara(specialties=[{"name": "Bluffing", "bonus": 2}]))
    check = next(each for each in PLAY.checks(sheet) if each.key == "confidence")
    assert check.with_extras([check.extras[0].key]).value == 5
    assert [PLAY.resolve(die, 5, 12).success for die in (6, 7)] == [False, True]
    assert PLAY.resolve(7, 5, 12, opposed=True).success is None
    chances = [PLAY.chance(check.dice, 5, target) for target in PLAY.difficulties.values()]
    assert chances == [Fraction(14, 20), Fraction(8, 20)]


@pytest.mark.parametrize(
    ("track", "boxes", "condition"), [("wounds", 7, "Out of action"), ("stress", 9, "Overwhelmed")]
)
def test_the_last_box_brings_a_condition(track, boxes, condition):
    draft = mara({"base_wounds": 6, "base_stress": 6})
    sheet, conditions = STARSIEGE.evaluate(draft), []
    for amount in (boxes - 1, 1):
        draft.ledger = draft.ledger.plus(PLAY.damage(draft, sheet, track, amount))
        conditions.append(PLAY.condition(PLAY.counters(draft, sheet)))
    assert conditions == ["", condition]


def test_a_track_with_no_base_says_what_is_missing():
    with pytest.raises(PlayRefusedError, match="Base wound boxes are not set"):
        PLAY.damage(mara(), STARSIEGE.evaluate(mara()), "wounds", 1)
