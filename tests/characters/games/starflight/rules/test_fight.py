"""The cases and rules of a fight. Lisa has RAB +11, MAB +6, 60 HP, 50 of armor and 100 of shield."""

from fractions import Fraction

import pytest

from characters.games.starflight.rules.game import STARFLIGHT
from characters.games.starflight.rules.stat_blocks import StarflightStatBlock
from characters.rules.fight import fight_rules
from characters.rules.files import character_file
from characters.rules.ledger import CounterChange, Reversal
from characters.rules.turns import EVERY_ROUND, Condition, Turn, rank

RULES, PLAY = fight_rules(STARFLIGHT), STARFLIGHT.play


def lisa(*entries):
    draft = character_file.read(STARFLIGHT.sample()).draft.with_ledger(list(entries))
    return draft, STARFLIGHT.evaluate(draft)


def block(**figures):
    return StarflightStatBlock(key="foe", name="Foe", **{"hp": 100, "hd": 55, "thd": 52, "fhd": 49} | figures)


def current(fighter):
    return {each.label: each.current for each in fighter.counters.values()}


@pytest.mark.parametrize(("is_surprised", "last_miss", "percent"), [(False, 44, 55), (True, 38, 61)])
def test_lisa_fires_her_sonic_gun(is_surprised, last_miss, percent):
    gun = RULES.fighter(*lisa()).attacks[0]
    defense = RULES.defense(gun, block().after(), is_surprised=is_surprised)
    assert [RULES.resolve(gun, defense, rolled).is_hit for rolled in (last_miss, last_miss + 1)] == [
        False,
        True,
    ]
    assert RULES.chance(gun, defense) == Fraction(percent, 100)
    assert RULES.chance(gun, defense, situation=-10) == Fraction(percent - 10, 100)


def test_the_gun_drains_shield_then_armor_then_nhp():
    gun, target = RULES.fighter(*lisa()).attacks[0], block(hp=60, ahp=20, shp=10)
    hit = PLAY.hit(target.after().counters, target.drains(gun.harm), gun.harm, gun.damage)
    assert current(target.after([hit])) == {"Shield": 0, "Armor": 0, "NHP": 50, "HP": 60}


def test_a_later_hit_lands_anew_when_an_earlier_is_undone():
    first = PLAY.damage(*lisa(), "hp", 120)
    second = PLAY.damage(*lisa(first), "hp", 40)
    after = RULES.fighter(*lisa(first, second, Reversal(of=1)))
    assert current(after) == {"Shield": 60, "Armor": 50, "HP": 60, "NHP": 60}


def test_direct_damage_skips_shield_and_armor():
    poison = PLAY.direct_hit(RULES.fighter(*lisa()).counters, "hp", 15)
    assert current(RULES.fighter(*lisa(poison))) == {"Shield": 100, "Armor": 50, "HP": 45, "NHP": 60}


@pytest.mark.parametrize(("is_surprised", "value"), [(False, 52), (True, 49)])
def test_a_touch_weapon_aims_at_thd_unless_the_target_is_surprised(is_surprised, value):
    [baton] = block(attacks=[{"name": "Baton", "damage": 20, "touch": True}]).after().attacks
    assert RULES.defense(baton, block().after(), is_surprised=is_surprised).value == value


@pytest.mark.parametrize(("brawling", "damage"), [(0, 5), (29, 7)])
def test_unarmed_deals_five_and_melee_alone_adds_the_damage_bonus(brawling, damage):
    draft, _sheet = lisa()
    draft.build.skills["brawling"] = brawling
    gun, *_others, unarmed = RULES.attacks(STARFLIGHT.evaluate(draft))
    assert (gun.effect, unarmed.effect, unarmed.bonus.value) == ("40 non-lethal", f"{damage} non-lethal", 6)


@pytest.mark.parametrize(
    ("left", "word"),
    [
        *((100, "Unhurt"), (99, "Slightly wounded"), (81, "Slightly wounded"), (80, "Moderately wounded")),
        *((51, "Moderately wounded"), (50, "Heavily wounded"), (21, "Heavily wounded")),
        *((20, "Critically wounded"), (1, "Critically wounded"), (0, "Unconscious")),
    ],
)
def test_the_lower_of_hp_and_nhp_is_a_word(left, word):
    losses = {"nhp": 100 - left, "hp": (100 - left) // 2, "shield": 10}
    foe = block(shp=10).after([CounterChange(losses=losses)])
    assert (RULES.wound_word(foe), RULES.is_down(foe)) == (word, left == 0)


def test_strength_index_is_worked_out_alike_for_both_sides():
    twin = block(
        hp=60, ahp=50, shp=100, attacks=[{"name": "Gun", "damage": 40}, {"name": "Fist", "damage": 5}]
    )
    assert RULES.strength(twin.after()) == RULES.strength(RULES.fighter(*lisa())) == 250


def test_ties_go_to_the_higher_initiative_and_then_to_the_crew():
    ranks = [
        rank(13, 2, is_foe=True),
        rank(12, 6, is_foe=True),
        rank(12, 5, is_foe=False),
        rank(12, 5, is_foe=True),
    ]
    assert sorted(set(ranks)) == ranks


@pytest.mark.parametrize(("place", "last"), [(3, Turn(2, 3)), (2, Turn(3, 2)), (1, Turn(3, 1))])
def test_a_condition_lasts_through_that_many_of_its_bearers_turns(place, last):
    places = dict.fromkeys([1, 2, 3], EVERY_ROUND)
    shaken = Condition.lasting("Shaken", 2, place, Turn(1, 2))
    assert shaken.rounds_left(place, Turn(1, 2)) == 2
    assert (shaken.holds(place, last), shaken.holds(place, last.following(places))) == (True, False)
