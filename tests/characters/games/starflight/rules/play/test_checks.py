from fractions import Fraction

import pytest

from characters.games.starflight.rules.play.checks import PERCENTILE
from tests.characters.games.starflight.rules.drafts import lisa, specialization, trait
from tests.characters.games.starflight.rules.play.tables import PLAY, Table


def checks(draft):
    return {check.key: check for check in PLAY.checks(Table(draft).sheet)}


def test_a_check_must_be_above_its_dc_and_an_opposed_one_can_tie():
    assert [PLAY.resolve(roll, 59, 95)[1:] for roll in (35, 36, 37)] == [(-1, False), (0, False), (1, True)]
    assert [PLAY.resolve(roll, 59, 95, opposed=True).success for roll in (35, 36, 37)] == [False, None, True]


@pytest.mark.parametrize(("dc", "hundredths"), [(58, 100), (59, 99), (157, 1), (158, 0)])
def test_the_die_reads_00_to_99(dc, hundredths):
    assert PLAY.chance(PERCENTILE, 59, dc) == Fraction(hundredths, 100)


def test_a_difficulty_is_the_top_of_its_band():
    assert list(PLAY.difficulties.values()) == [35, 65, 95, 135, 165, 195, 225]


def test_traits_and_specializations_count_when_chosen_and_never_twice():
    draft = lisa(
        traits=[trait("health", 10), trait("luck", -5)], specializations=[specialization("dodge", 7)]
    )
    dodge, fortitude = checks(draft)["dodge"], checks(draft)["fortitude"]
    assert dodge.with_extras([]).value == 30 + 6
    assert dodge.with_extras(["dodge.1", "trait.2"], situation=3).value == 36 + 7 - 5 + 3
    assert fortitude.with_extras(["trait.1", "trait.2"]).value == 10 + 6 - 5


def test_starflight_style_doubles_a_statistic_for_the_skills_it_lacks():
    found = checks(lisa("veloxi-starflight-style"))
    assert (found["dodge"].bonus.value, found["cunning"].bonus.value) == (2 * 8, 2 * 6)
    assert found["leadership"].group == "Command"


@pytest.mark.parametrize(
    ("weather", "outcomes"),
    [
        ("calm", {0: "easier", 19: "easier", 20: "unchanged", 99: "unchanged"}),
        ("light", {0: "unchanged", 99: "unchanged"}),
        ("heavy", {0: "harder", 79: "harder", 80: "unchanged", 99: "unchanged"}),
        ("severe", {0: "harder", 99: "harder"}),
    ],
)
def test_weather_moves_the_terrain(weather, outcomes):
    assert {roll: PLAY.table_rolls[weather].outcome(roll).split()[-1] for roll in outcomes} == outcomes
