import pytest

from characters.games.starsiege.rules.game import STARSIEGE
from characters.rules.limits import Limits
from tests.characters.games.starsiege.rules.builds import KEYS, advice, bought, errors, mara, rolled, stats

AT_A_TABLE = Limits(hero_points=0, has_gm=True)


@pytest.mark.parametrize(
    ("legal", "illegal", "code"),
    [
        (rolled(3, *[18] * 5), rolled(2, *[18] * 5), "impossible-rolls"),
        (rolled(*[18] * 6), rolled(19, *[18] * 5), "impossible-rolls"),
        (rolled(1, *[20] * 5, method="d20"), rolled(21, *[20] * 5, method="d20"), "impossible-rolls"),
        (mara(), mara(rolls=[14, 7, 12, 13, 18]), "impossible-rolls"),
        (mara(), mara(rolls=[]), "not-rolled"),
        (mara(), mara(ratings=dict(zip(KEYS, [14, 7, 12, 13, 18, 18], strict=True))), "not-a-roll"),
        (mara(), mara(ratings=dict(zip(KEYS, [14, 7, 12, 13, 18], strict=False))), "roll-unplaced"),
        (bought([10, 1, 1], *[10] * 6), bought([11, 1, 1], *[10] * 6), "impossible-rolls"),
        (bought([2, 3, 5], *[10] * 6), bought([2, 3, 4], *[10] * 6), "ratings-overspent"),
        (bought([5, 5, 5], 3, *[10] * 5), bought([5, 5, 5], 2, *[10] * 5), "rating-out-of-range"),
        (bought([5, 5, 5], 18, *[9] * 5), bought([5, 5, 5], 19, *[9] * 5), "rating-out-of-range"),
        (
            mara(hero_points=2, raises={"savvy": 2}),
            mara(hero_points=1, raises={"savvy": 2}),
            "extra-overspent",
        ),
        (
            mara(hero_points=9, raises={"physique": 4}),
            mara(hero_points=9, raises={"physique": 5}),
            "raised-too-far",
        ),
        (
            mara(method="d20", hero_points=9, raises={"physique": 6}),
            mara(method="d20", hero_points=9, raises={"physique": 7}),
            "raised-too-far",
        ),
        (rolled(*[9] * 6, low_total_grant=1), rolled(10, *[9] * 5, low_total_grant=1), "grant-unearned"),
        (
            bought([1, 1, 2], *[9] * 6, low_total_grant=1),
            bought([1, 2, 2], *[9] * 6, low_total_grant=1),
            "grant-unearned",
        ),
        (
            bought([9, 9, 10], *[13] * 6, lucky_grant=True),
            bought([8, 10, 10], *[13] * 6, lucky_grant=True),
            "grant-unearned",
        ),
        (rolled(*[10] * 6), rolled(*[10] * 6, lucky_grant=True), "grant-unearned"),
        (mara({"required_method": "3d6"}), mara({"required_method": "d20"}), "method-not-allowed"),
        (
            mara({"required_method": "d20"}, kind="npc"),
            mara({"required_method": "d20"}),
            "method-not-allowed",
        ),
        (
            mara({"most_bundles": 1}, bundles=[{"name": "A"}]),
            mara({"most_bundles": 1}, bundles=[{"name": "A"}, {"name": "B"}]),
            "too-many-bundles",
        ),
        (
            mara({"most_specialty_points": 3}, specialties=[{"name": "A", "bonus": 2}, {"name": "B"}]),
            mara({"most_specialty_points": 2}, specialties=[{"name": "A", "bonus": 2}, {"name": "B"}]),
            "too-many-specialties",
        ),
    ],
)
def test_each_rule_on_both_sides_of_its_limit(legal, illegal, code):
    assert (errors(legal), errors(illegal)) == (set(), {code})


def test_a_total_under_55_is_advice():
    assert "low-total" in advice(rolled(*[9] * 6))
    assert "low-total" not in advice(rolled(10, *[9] * 5))
    assert "low-total" not in advice(rolled(*[9] * 6, hero_points=1, raises={"savvy": 1}))


@pytest.mark.parametrize(("dice", "offers_a_grant"), [([1, 1, 2], True), ([1, 1, 3], False)])
def test_a_low_total_speaks_of_a_grant_only_when_the_dice_earn_one(dice, offers_a_grant):
    [low] = [each for each in STARSIEGE.evaluate(bought(dice, *[9] * 6)).advice if each.code == "low-total"]
    assert ("The GM may grant" in low.message) is offers_a_grant


def test_lucky_dice_give_five_points_only_once_claimed():
    assert "lucky-dice" in advice(bought([9, 9, 10], *[13] * 6))
    assert errors(bought([9, 9, 10], *[13] * 6, raises={"savvy": 1})) == {"extra-overspent"}
    assert stats(bought([9, 9, 10], *[13] * 6, lucky_grant=True))["extra_points"] == 5


def test_at_a_table_every_claim_is_the_gms():
    assert errors(rolled(*[9] * 6, low_total_grant=1), AT_A_TABLE) == {"grant-not-allowed"}
    assert errors(bought([9, 9, 10], *[13] * 6, lucky_grant=True), AT_A_TABLE) == {"grant-not-allowed"}
    assert errors(mara(hero_points=1), AT_A_TABLE) == {"hero-points-over-grant"}
    assert errors(mara(hero_points=1), Limits(hero_points=1, has_gm=True)) == set()
