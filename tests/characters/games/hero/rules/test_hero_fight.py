"""The order, attacks, damage and counters."""

from fractions import Fraction
from random import Random

import pytest

from characters.games.hero.rules.attacks import DamageDice, attack
from characters.games.hero.rules.game import HERO
from characters.games.hero.rules.stat_blocks import HeroStatBlock
from characters.rules.fight import fight_rules
from characters.rules.kit_entries import Equipping
from characters.rules.ledger import CounterChange, Hit, Layer, Reversal
from characters.rules.turns import Condition, Turn
from tests.characters.games.hero.rules.heroes import ability, hero

RULES = fight_rules(HERO)


class Loaded(Random):
    def __init__(self, *faces):
        self.faces = list(faces)

    def choice(self, faces):
        assert self.faces[0] in faces
        return self.faces.pop(0)


def foe(*ledger, **figures):
    return RULES.block_fighter(HeroStatBlock(key="foe", name="Foe", **figures), ledger)


def fighter(draft):
    return RULES.fighter(draft, HERO.evaluate(draft))


def phases(speed):
    return RULES.clock.phases(foe(spd=speed).figures)


def strike(damage, target, *faces):
    blow = attack("a", "Axe", 5, damage)
    return RULES.strike(blow, target, target.figures["total.dcv"], 3, 0, Loaded(*faces))


def test_each_acts_in_the_phases_of_its_speed_from_segment_twelve():
    places, turns = {1: phases(3), 2: phases(4), 3: phases(1)}, [Turn(1, 1)]
    for _ in range(10):
        turns.append(turns[-1].following(places))
    expected = [(1, 12, 1), (1, 12, 2), (2, 3, 2), (2, 4, 1), (2, 6, 2), (2, 7, 3), (2, 8, 1), (2, 9, 2)]
    expected += [(2, 12, 1), (2, 12, 2), (3, 3, 2)]
    assert [(RULES.clock.moment(each.round), each.place) for each in turns] == [
        (f"Turn {turn} · segment {segment}", place) for turn, segment, place in expected
    ]
    assert [each.preceding(places) for each in turns] == [turns[0], *turns[:-1]]


def test_a_condition_counts_its_bearers_phases():
    segment_3, segment_4, segment_8 = 4, 5, 9
    held = Condition.lasting("Grabbed", 2, 1, Turn(1, 2), phases(3))
    assert [held.rounds_left(1, Turn(each, 2), phases(3)) for each in (segment_3, segment_4)] == [2, 1]
    assert held.holds(1, Turn(segment_8, 1))
    assert not held.holds(1, Turn(segment_8, 2))


@pytest.mark.parametrize(
    ("ocv", "dcv", "situation", "highest", "ways"),
    [(5, 5, 0, 11, 135), (5, 3, 0, 13, 181), (5, 3, -3, 10, 108), (0, 20, 0, 3, 1), (20, 0, 0, 17, 215)],
)
def test_an_attack_hits_at_or_under_its_number(ocv, dcv, situation, highest, ways):
    blow, defense = attack("a", "Axe", ocv, "2d6 killing"), foe(dcv=dcv).figures["total.dcv"]
    hits = [rolled for rolled in range(3, 19) if RULES.resolve(blow, defense, rolled, situation).is_hit]
    assert hits == list(range(3, highest + 1))
    assert RULES.chance(blow, defense, situation) == Fraction(ways, 216)


def test_the_surprised_have_half_their_dcv_and_the_fallen_none():
    assert RULES.defense(None, foe(dcv=5), is_surprised=True).value == 3
    assert RULES.defense(None, foe(CounterChange(losses={"stun": 20})), is_surprised=False).value == 0


@pytest.mark.parametrize(
    ("damage", "faces", "rolled", "through"),
    [
        ("4d6 normal", (1, 6, 6, 3), "5 BODY and 16 STUN (Stunned)", {"body": 2, "stun": 13}),
        ("2½d6 normal", (2, 2, 4), "3 BODY and 6 STUN", {"stun": 3}),
        ("1d6+1 killing", (4, 3), "5 BODY and 15 STUN (Stunned)", {"body": 4, "stun": 12}),
        ("1½d6 killing, ranged", (2, 6, 1), "5 BODY and 5 STUN", {"body": 4, "stun": 2}),
        ("2d6 killing, energy", (2, 3, 2), "5 BODY and 10 STUN", {"body": 4, "stun": 1}),
        ("1d6-1 killing", (1, 2), "1 BODY and 2 STUN", {}),
    ],
)
def test_damage_meets_defenses_and_the_log_shows_it_as_rolled(damage, faces, rolled, through):
    blow = strike(damage, foe(pd=2, ed=8, armor=1), *faces)
    assert (blow.words, blow.entry.losses) == (f"Hit for {rolled}", through)


@pytest.mark.parametrize("text", ["", "entangles", "1d8", "1d66", "2d6+1d6", "100d6"])
def test_other_damage_is_left_to_the_gm(text):
    assert DamageDice.read(text) is None
    assert strike(text, foe()).entry is None


def test_a_hero_fights_with_what_is_equipped_and_with_its_talents():
    sword = {"name": "Sword", "kind": "weapon", "price": 1, "damage": "1d6 killing"}
    gear = [sword, sword | {"name": "Spare", "equipped": False}, {"name": "Coat", "price": 1, "defense": 1}]
    ilse = fighter(hero(equipment=gear, abilities=[ability("combat-luck")]))
    assert [f"{each.name} {each.bonus} {each.effect}" for each in ilse.attacks] == [
        "Sword OCV 3 1d6 killing",
        "Strike OCV 3 2d6 normal",
    ]
    assert strike("1d6 killing", ilse, 6, 2).entry.losses == {"body": 2, "stun": 6}


@pytest.mark.parametrize(
    ("losses", "left", "word", "is_down"),
    [
        ({"stun": 3}, (10, 17), "Slightly wounded", False),
        ({"stun": 25}, (10, -5), "Knocked out", True),
        ({"body": 19}, (-9, 20), "Dying", False),
        ({"body": 10, "stun": 20}, (0, 0), "Knocked out and dying", True),
        ({"body": 20}, (-10, 20), "Dead", True),
        ({"body": 50}, (-10, 20), "Dead", True),
    ],
)
def test_body_and_stun_go_below_nothing(losses, left, word, is_down):
    ledger = []
    for harm, amount in losses.items():
        ledger.append(RULES.damage(foe(*ledger), harm, amount))
    hurt = foe(*ledger)
    assert tuple(each.current for each in hurt.counters.values()) == left
    assert (RULES.wound_word(hurt), RULES.is_down(hurt)) == (word, is_down)


def test_what_is_stowed_in_play_neither_attacks_nor_protects():
    draft = hero(equipment=[{"name": "Spiked shield", "price": 1, "damage": "1d6 killing", "defense": 2}])
    stowing = Equipping(item_id=draft.kit[0].id, equipped=False)
    ilse = fighter(draft.with_ledger(draft.ledger.plus(stowing)))
    assert [each.name for each in ilse.attacks] == ["Strike"]
    assert strike("1d6 killing", ilse, 4, 1).entry.losses == {"body": 4, "stun": 2}


def test_healing_counts_up_from_below_nothing():
    blow = CounterChange(losses={"stun": 45})
    healing = HERO.play.restore(foe(blow).counters, "stun", 30)
    assert foe(blow, healing).counters["stun"].current == 5
    assert foe(blow, healing, Reversal(of=2)).counters["stun"].current == -25


def test_only_more_stun_than_con_stuns():
    draft = hero()
    typed = [
        HERO.play.damage(draft, HERO.evaluate(draft), *each)
        for each in (("stun", 10), ("stun", 11), ("end", 11))
    ]
    assert ["Stunned" in each.text for each in typed] == [False, True, False]
    rolled = [strike("3d6 normal", foe(pd=2), 4, 4, last) for last in (4, 5)]
    assert [("Stunned" in each.words, "Stunned" in each.entry.text) for each in rolled] == [
        (False, False),
        (True, True),
    ]


@pytest.mark.parametrize(
    ("lost", "rested", "fully"),
    [
        (
            {"stun": 40, "end": 3, "body": 2, "ess": 1},
            "Recovered: STUN +4, END +3",
            "Recovered fully: BODY +2, STUN +40, END +3, ESS +1",
        ),
        ({"stun": 41}, None, "Recovered fully: STUN +41"),
        ({"body": 20, "stun": 5}, None, None),
        ({}, None, None),
    ],
)
def test_a_rest_is_one_recovery(lost, rested, fully):
    draft = hero()
    draft = draft.with_ledger(draft.ledger.plus(CounterChange(losses=lost)))
    rest, full = (HERO.play.rest(HERO.evaluate(draft), fully=each) for each in (False, True))
    assert (rest and rest.text, full and full.text) == (rested, fully)
    assert not rest or rest.losses == {"stun": -4, "end": -3}
    assert not full or full.losses == {key: -amount for key, amount in lost.items()}


def test_a_hit_stored_when_counters_stopped_at_nothing_still_stops_there():
    draft = hero()
    hit = Hit(amount=30, through=(Layer(counter="body", maximum=10),))
    hurt = fighter(draft.with_ledger(draft.ledger.plus(CounterChange(losses={"body": 10}, hit=hit))))
    assert (hurt.counters["body"].current, RULES.wound_word(hurt)) == (0, "Dying")


def test_average_hits_to_drop_a_foe():
    assert RULES.hits_to_drop(attack("a", "Staff", 3, "4d6 normal"), foe(pd=7)) == 3
    assert RULES.hits_to_drop(attack("a", "Fist", 3, "2d6 normal"), foe(pd=7)) is None


def test_the_bestiary_is_ours_and_armed():
    blocks = HeroStatBlock.bestiary().values()
    assert [(each.origin, bool(each.attacks)) for each in blocks] == [("house", True)] * 6
