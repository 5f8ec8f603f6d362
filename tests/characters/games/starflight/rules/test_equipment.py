import pytest

from tests.characters.games.starflight.rules.drafts import blank, item, lisa, stats, trait

OUTFITS = [item("outfit", "1.00"), item("outfit", "4.00", quantity=2, equipped=False)]


@pytest.mark.parametrize(
    ("rules", "build", "money"),
    [
        ({}, {}, "30.00"),
        ({}, {"traits": [trait("wealth", 30)]}, "60.00"),
        ({}, {"traits": [trait("wealth", -30)]}, "0.00"),
        ({}, {"equipment": [item(price="0.10", quantity=3), item(price="0.29")]}, "29.41"),
        ({}, {"equipment": [item(price="30.05")]}, "-0.05"),
        ({}, {"equipment": OUTFITS}, "25.00"),
        ({"free_outfit": False}, {"equipment": OUTFITS}, "21.00"),
    ],
)
def test_money_is_thirty_plus_wealth_less_all_but_one_unit_of_the_dearest_outfit(rules, build, money):
    assert stats(blank(rules, **build), "money") == (money,)


def test_strength_counts_any_weapon_owned_but_only_protection_that_is_worn():
    kit = [
        item("weapon", damage=10, quantity=9),
        item("weapon", damage=25, equipped=False),
        item("armor", ahp=50, equipped=False),
        item("shield", shp=100, quantity=2),
    ]
    assert stats(lisa(equipment=kit), "si") == (185,)


def test_every_equipped_item_changes_all_three_hit_difficulties():
    kit = [item("outfit", hd=-2), item(hd=5), item("armor", hd=-9, equipped=False)]
    assert stats(lisa(equipment=kit), "hd", "thd", "fhd") == (59, 59, 53)
