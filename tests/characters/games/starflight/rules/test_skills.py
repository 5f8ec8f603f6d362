import pytest

from tests.characters.games.starflight.rules.drafts import (
    STARFLIGHT_STYLE,
    blank,
    codes,
    errors,
    house,
    lisa,
    specialization,
    stats,
)


def test_a_specialization_shares_its_groups_points_and_adds_to_its_skills_check():
    draft = lisa(skills={"biology": 25}, specializations=[specialization("biology", 15)])
    assert errors(draft) == set()
    assert stats(draft, "score.science", "check.biology", "check.biology.1") == (80, 33, 48)


def test_a_specialization_makes_room_in_a_full_group():
    assert "group-too-large" not in codes(
        lisa(general_pool={"power": 383}, specializations=[specialization("lifting", 0)])
    )


def test_a_specialization_feeds_no_derived_figure():
    draft = lisa(specializations=[specialization("security", 30), specialization("brawling", 30)])
    assert stats(draft, "mab", "melee_damage") == (6, 0)


@pytest.mark.parametrize(("points", "bonus"), [(-13, 0), (9, 0), (10, 1), (19, 1), (100, 10)])
def test_two_power_skills_lend_one_for_each_full_ten(points, bonus):
    draft = lisa(skills={"three-dimensional-maneuvers": points, "brawling": points})
    assert stats(draft, "check.dexterous-maneuvers", "melee_damage") == (36 + bonus, bonus)
    assert stats(draft, "check.dodge", "si") == (36, 250)


def test_a_deficit_comes_out_of_scores():
    draft = lisa(
        hero_points=0, general_pool={"medicine": -5}, skills={"intensive-care": 0, "long-term-care": 15}
    )
    assert errors(draft) == set()
    assert stats(draft, "general_pool", "score.medicine", "modifier.medicine") == (-5, 15, 1)


def test_starflight_style_has_stand_in_checks_and_no_attributes():
    found = stats(blank(STARFLIGHT_STYLE, species="human", assigned={"command": 40}, skills={"survival": 7}))
    assert (found["check.durability"], found["check.learning_rate"], found["check.survival"]) == (12, 18, 11)
    assert not {"score.power", "check.dodge", "melee_damage"} & set(found)


def test_a_house_skill_takes_points_like_any_other():
    rules = house(skills=[{"key": "astronomy", "name": "Astronomy", "group": "science"}])
    draft = lisa(rules=rules, skills={"biology": 10, "astronomy": 30})
    assert errors(draft) == set()
    assert stats(draft, "check.astronomy") == (38,)
