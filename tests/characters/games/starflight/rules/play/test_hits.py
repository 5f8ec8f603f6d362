"""Damage is recorded as a hit, and each piece of armor keeps its own."""

from characters.games.starflight.rules.game import STARFLIGHT
from characters.games.starflight.rules.play import advancement, belongings
from characters.rules.statement import Statement
from tests.characters.games.starflight.rules.drafts import item, lisa
from tests.characters.games.starflight.rules.play.tables import MESH, SHIELD, Table, refused


def test_a_later_hit_lands_anew_when_an_earlier_one_is_undone():
    table = Table(lisa(equipment=[item("armor", ahp=20), item("shield", shp=50)]))
    first = table.damage(120)
    table.damage(40)
    assert table.condition == "Dead"
    table.undo(first)
    assert table.counters == [60, 60, 20, 10]  # HP, NHP, armor and shield
    assert [line.landed for line in Statement(STARFLIGHT, table.sheet).lines] == ["", "Shield -40", ""]


def test_lisa_takes_120_and_40_and_the_first_is_undone():
    table = Table(lisa())
    first = table.damage(120)
    table.damage(40)
    table.undo(first)
    assert table.counters == [60, 60, 50, 60]


def test_a_hit_goes_through_what_was_worn_when_it_landed():
    table = Table(lisa())
    first = table.damage(5)
    table.do(belongings.equip, SHIELD, equipped=False)
    table.damage(60)
    table.do(belongings.equip, SHIELD, equipped=True)
    table.undo(first)
    assert table.counters == [50, 60, 0, 100]


def test_new_armor_and_a_new_shield_arrive_whole():
    table = Table(lisa())
    table.damage(150)
    table.award(money=1200)
    for key in ("class-1-ballistic-mesh", "class-2-energy-shield"):
        table.do(belongings.buy, key)
        table.do(belongings.equip, table.sheet.played.build.equipment[-1].id, equipped=True)
    assert table.counters == [60, 60, 50, 100]
    table.do(belongings.equip, MESH, equipped=True)
    assert table.counters == [60, 60, 0, 100]


def test_the_wrecked_one_of_a_stack_takes_its_damage_along():
    table = Table(lisa(equipment=[item("shield", shp=50, quantity=2)]))
    table.damage(50)
    thrown_away = table.do(belongings.part_with, "1", 1, as_referee=False)
    assert table.counters == [60, 60, 50]
    table.undo(thrown_away)
    assert table.counters == [60, 60, 0]


def test_armor_that_has_stopped_a_hit_cannot_be_unbought():
    table = Table(lisa(equipment=[]))
    bought = table.do(belongings.buy, "class-1-ballistic-mesh")
    table.damage(30)
    with refused("30 damage to a suit of armor"):
        table.undo(bought)


def test_an_attribute_that_age_took_below_0_can_be_raised_past_it():
    """Power is 17 and Venerable takes 30, which leaves 17, -15 and -15."""
    losses = {"middle-aged": (-5, 0), "old-aged": (-10, 0), "venerable": (0, -15)}
    draft = lisa("lisa-venerable")
    for stage, (brawling, lifting) in losses.items():
        draft.build.ageing[stage] |= {
            "three-dimensional-maneuvers": 0,
            "brawling": brawling,
            "lifting": lifting,
        }
    table = Table(draft)
    table.award(points=40)
    assert table.stats("score.power") == (-13,)
    with refused("Raise it first"):
        table.do(advancement.spend, "three-dimensional-maneuvers", 13)
    table.do(advancement.spend, "brawling", 15)
    table.do(advancement.spend, "lifting", 15)
    table.do(advancement.spend, "three-dimensional-maneuvers", 10)
    assert table.stats("score.power") == (27,)
