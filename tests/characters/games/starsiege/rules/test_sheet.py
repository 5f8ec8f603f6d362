import json

import pytest

from tests.characters.games.starsiege.rules.builds import (
    CASES,
    advice,
    bought,
    changing,
    errors,
    mara,
    rolled,
    stats,
)

BASES = {"base_wounds": 3, "base_stress": 5, "base_defense": 10}


def test_the_case_gives_its_expected_figures():
    expected = json.loads((CASES / "rolled.expected.json").read_bytes())["stats"]
    assert {key: stats(mara())[key] for key in expected} == expected
    assert errors(mara()) == set()


@pytest.mark.parametrize(
    ("method", "chart"),
    [
        ("d20", [(1, 1), (2, 3), (4, 7), (8, 13), (14, 17), (18, 19), (20, 20)]),
        ("3d6", [(3, 3), (4, 5), (6, 8), (9, 12), (13, 15), (16, 17), (18, 18)]),
        ("point-buy", [(3, 3), (4, 5), (6, 8), (9, 12), (13, 15), (16, 17), (18, 18)]),
    ],
)
def test_both_ends_of_every_band(method, chart):
    for attribute, ends in enumerate(chart, -3):
        for rating in ends:
            assert stats(mara(method=method, ratings={"savvy": rating}))["attribute.savvy"] == attribute


def test_a_modifier_passes_the_range_and_leaves_the_rating():
    enhanced = stats(mara(modifiers=changing("confidence", 2)))
    assert (enhanced["attribute.confidence"], enhanced["rating.confidence"], enhanced["cc.charisma"]) == (
        5,
        18,
        13,
    )
    assert stats(mara(modifiers=changing("empathy", -3)))["attribute.empathy"] == -4


@pytest.mark.parametrize(("rating", "attribute", "if_positive"), [(8, -1, 0), (9, 0, 0), (13, 1, 1)])
def test_only_physique_takes_boxes_away(rating, attribute, if_positive):
    figures = stats(rolled(*[rating] * 6, rules=BASES))
    assert [figures[key] for key in ("melee", "ranged", "wound_bonus")] == [attribute] * 3
    assert [figures[key] for key in ("defense_bonus", "stress_bonus")] == [if_positive] * 2
    assert [figures[key] for key in ("wounds", "stress", "defense")] == [
        3 + attribute,
        5 + if_positive,
        10 + if_positive,
    ]


def test_totals_need_a_base_and_keep_one_box():
    assert not {"wounds", "stress", "defense"} & stats(mara()).keys()
    assert [stats(rolled(rating, *[10] * 5, rules=BASES))["wounds"] for rating in (6, 4, 3)] == [2, 1, 1]


def test_the_largest_item_is_limited_by_size():
    assert [stats(mara(size=size))["carry_size"] for size in (5, 6, 7)] == [5, 6, 6]
    assert stats(mara(modifiers=changing("physique", -7)))["carry_size"] == 0


def test_the_conversion_unblended_and_rounded_down():
    figures = stats(rolled(14, 7, 15, 12, 17, 8, blend_mental=False, strength_shift=-2))
    converted = [
        figures[f"cc.{key}"] for key in ("strength", "constitution", "intelligence", "wisdom", "charisma")
    ]
    assert converted == [12, 16, 15, 12, 12]


@pytest.mark.parametrize(("shift", "is_legal"), [(-3, False), (-2, True), (2, True), (3, False)])
def test_at_most_two_points_move(shift, is_legal):
    assert errors(mara(strength_shift=shift)) == (set() if is_legal else {"shift-too-large"})


@pytest.mark.parametrize(("physique", "is_outside"), [(4, True), (5, False), (16, False), (17, True)])
def test_an_ability_outside_3_to_18_is_advice(physique, is_outside):
    draft = bought([8, 8, 8], physique, *[11] * 5)
    assert ("ability-out-of-range" in advice(draft), errors(draft)) == (is_outside, set())
