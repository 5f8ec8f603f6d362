"""Lisa has 60 HP, 60 NHP, 50 armor and 100 shield, in that order."""

import pytest

from characters.games.starflight.rules.play.belongings import equip
from tests.characters.games.starflight.rules.drafts import item, lisa
from tests.characters.games.starflight.rules.play.tables import SHIELD, Table, refused


@pytest.mark.parametrize(
    ("harm", "amount", "left", "condition"),
    [
        ("hp", 100, [60, 60, 50, 0], ""),
        ("hp", 101, [60, 60, 49, 0], ""),
        ("hp", 150, [60, 60, 0, 0], ""),
        ("hp", 209, [1, 60, 0, 0], ""),
        ("hp", 210, [0, 60, 0, 0], "Dead"),
        ("nhp", 209, [60, 1, 0, 0], ""),
        ("nhp", 9999, [60, 0, 0, 0], "Unconscious"),
    ],
)
def test_damage_drains_shield_then_armor_then_body(harm, amount, left, condition):
    table = Table(lisa())
    table.damage(amount, harm)
    assert (table.counters, table.condition) == (left, condition)


@pytest.mark.parametrize(("harm", "amount"), [("hp", 0), ("hp", 10_000), ("armor", 1)])
def test_senseless_damage_is_refused(harm, amount):
    with refused("from 1 to 9999"):
        Table(lisa()).damage(amount, harm)


def test_healing_stops_at_the_maximum_and_is_not_stored_up():
    table = Table(lisa(equipment=[]))
    first = table.damage(10)
    table.heal(11)
    with refused("nothing there to heal"):
        table.heal(1)
    table.damage(5)
    table.undo(first)
    assert table.counters == [55, 60]


def test_healing_counts_from_0_however_much_a_file_has_lost():
    table = Table(lisa(equipment=[], ledger=[{"kind": "counters", "losses": {"hp": 9999}}]))
    table.heal(7)
    assert table.counters == [7, 60]


def test_a_stowed_shield_takes_no_damage_and_keeps_what_it_had():
    table = Table(lisa())
    table.damage(30)
    table.do(equip, SHIELD, equipped=False)
    table.damage(5)
    table.do(equip, SHIELD, equipped=True)
    assert table.counters == [60, 60, 45, 70]


def test_a_character_with_no_hit_points_falls_at_the_first_blow():
    table = Table(lisa(species="elowan", life_stage="child", equipment=[]))
    assert table.condition == ""
    table.damage(1)
    assert table.condition == "Dead"
    table.heal(1)
    assert table.condition == ""


def test_only_one_suit_protects():
    table = Table(lisa(equipment=[item("armor", ahp=1)] * 11))
    table.damage(12)
    assert table.counters == [49, 60, 0]
