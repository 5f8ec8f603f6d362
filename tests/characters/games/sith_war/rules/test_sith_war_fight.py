"""The foe shoots at +5 for 2d6+1, critical from 19. It has 10 Vitality, 12 Wounds, Defense 15 and DR 3."""

from fractions import Fraction

import pytest
from pydantic import ValidationError

from characters.games.sith_war.rules.game import SITH_WAR
from characters.games.sith_war.rules.stat_blocks import SithWarStatBlock
from characters.rules.fight import fight_rules
from characters.rules.ledger import CounterChange, PlayRefusedError
from tests.characters.games.sith_war.rules.drafts import draft, kit

RULES = fight_rules(SITH_WAR)
GUN = {"name": "Gun", "bonus": 5, "damage": "2d6+1", "critical_from": 19}


class Loaded:
    def __init__(self, *faces):
        self.faces = list(faces)

    def choice(self, _among):
        return self.faces.pop(0)


def foe(*ledger, gun=None, **figures):
    usual = {"vitality": 10, "wounds": 12, "defense": 15, "dr": 3, "attacks": [GUN | (gun or {})]}
    return RULES.block_fighter(SithWarStatBlock(key="foe", name="Foe", **usual | figures), ledger)


def character(**build):
    made = draft(**build)
    return RULES.fighter(made, SITH_WAR.evaluate(made))


def strike(target, rolled, *further, attack=None):
    dice = Loaded(*further)
    defense = RULES.defense(None, target, is_surprised=False)
    blow = RULES.strike(attack or foe().attacks[0], target, defense, rolled, 0, dice)
    assert not dice.faces
    return blow.total, blow.words, blow.entry and blow.entry.losses


def test_the_order_is_a_d20_plus_initiative():
    assert RULES.roll_initiative(character(dex=14), Loaded(20)) == 22


@pytest.mark.parametrize(
    ("defense", "dice", "expected"),
    [
        (15, [9], (14, "Miss", None)),
        (15, [10, 3, 4], (15, "Hit for 8 (2d6+1)", {"vitality": 5})),
        (15, [18, 1, 1], (23, "Hit for 3 (2d6+1)", {})),
        (2, [1], (6, "Miss, on a natural 1", None)),
        (40, [19], (24, "Miss", None)),
        (40, [20, 19, 3, 4], (25, "Hit for 8 (2d6+1), threat not confirmed with 24", {"vitality": 5})),
        (15, [19, 10, 3, 4], (24, "Critical hit for 8 (2d6+1), threat confirmed with 15", {"wounds": 5})),
        (2, [19, 1, 3, 4], (24, "Hit for 8 (2d6+1), threat not confirmed with 6", {"vitality": 5})),
    ],
)
def test_an_attack(defense, dice, expected):
    assert strike(foe(defense=defense), *dice) == expected


def test_damage_drains_vitality_before_wounds_and_the_words_never_betray_dr():
    assert strike(foe(dr=0), 10, 6, 6) == (15, "Hit for 13 (2d6+1)", {"vitality": 10, "wounds": 3})
    assert strike(foe(vitality=0), 10, 6, 6) == (15, "Hit for 13 (2d6+1)", {"wounds": 10})
    assert strike(foe(dr=0), 10, 1, attack=foe(gun={"damage": "1d3-2"}).attacks[0])[2] == {"vitality": 1}


def test_a_characters_armor_counts_as_a_stat_blocks_does():
    armored = character(equipment=kit("blast-helmet-and-vest"))
    assert strike(armored, 18, 3, 4)[2] == {"vitality": 8 - 2}


@pytest.mark.parametrize(("defense", "twentieths"), [(15, 11), (2, 19), (40, 1)])
def test_the_chance_allows_for_1_and_20(defense, twentieths):
    target = foe(defense=defense)
    assert RULES.chance(target.attacks[0], target.defenses[0]) == Fraction(twentieths, 20)


@pytest.mark.parametrize(("dexterity", "lost"), [(16, 3), (8, 0)])
def test_surprise_takes_away_a_dexterity_bonus(dexterity, lost):
    alert, surprised = (RULES.defense(None, character(dex=dexterity), is_surprised=each) for each in (0, 1))
    assert alert.value - surprised.value == lost


@pytest.mark.parametrize(("dr", "hits"), [(0, 3), (3, 5), (8, None)])
def test_hits_to_drop_are_by_average_damage_less_dr(dr, hits):
    assert RULES.hits_to_drop(foe().attacks[0], foe(dr=dr)) == hits


@pytest.mark.parametrize(
    ("losses", "word"),
    [
        ({}, "Unhurt"),
        ({"vitality": 4}, "Winded"),
        ({"vitality": 5}, "Tiring"),
        ({"vitality": 10, "wounds": 1}, "Slightly wounded"),
        ({"wounds": 11}, "Critically wounded"),
        ({"wounds": 12}, "Dead"),
    ],
)
def test_wound_words(losses, word):
    hurt = foe(CounterChange(losses=losses))
    assert (RULES.wound_word(hurt), RULES.is_down(hurt)) == (word, word == "Dead")


def test_a_stat_block_pays_only_what_it_has():
    assert RULES.damage(foe(), "ability", 2).losses == {"vitality": 2}
    for harm in ("ability", "force_points", "nonsense"):
        with pytest.raises(PlayRefusedError):
            RULES.damage(foe(vitality=0), harm, 2)


def test_a_stat_blocks_damage_must_be_dice():
    with pytest.raises(ValidationError, match="neither dice nor a whole number"):
        foe(gun={"damage": "lots"})


def test_a_weapon_with_no_dice_leaves_its_damage_to_the_gm():
    special = next(each.key for each in draft().catalogue.equipment if each.damage == "special")
    attack = character(equipment=kit(special)).attacks[0]
    assert strike(foe(defense=0), 10, attack=attack)[1:] == ("Hit", None)
    assert RULES.hits_to_drop(attack, foe()) is None
