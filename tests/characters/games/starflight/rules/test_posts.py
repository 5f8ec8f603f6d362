from itertools import product
from random import Random
from types import SimpleNamespace

import pytest

from characters.games.starflight.rules.game import STARFLIGHT
from characters.rules.posts import best_filling
from characters.rules.quick import Recipe

POSTS = STARFLIGHT.posts
SKILLS = {
    "captain": ["Inspire", "Strategy"],
    "science": ["Planetology", "Technology", "Biology", "Geology"],
    "navigator": ["Starship Piloting", "Marksmanship", "Ballistics", "Astrogation", "Orientation"],
    "engineer": ["Damage Control", "Defenses"],
    "communications": ["Rapport", "Negotiate", "Distress"],
    "doctor": ["Treatment", "Xenobiology"],
}


@pytest.mark.parametrize("style", ["rpg", "starflight"])
def test_each_order_rolls_its_skill_in_either_style(style):
    rulebook = STARFLIGHT.rulebook({"style": style})
    sheet = STARFLIGHT.evaluate(STARFLIGHT.quick.generate(rulebook, Recipe("human"), Random(1)).draft)
    rolled = {key: list(POSTS.checks(sheet, kind).values()) for key, kind in POSTS.kinds.items()}
    assert {key: [check.name for check in checks] for key, checks in rolled.items()} == SKILLS
    assert [POSTS.score(sheet, kind) for kind in POSTS.kinds.values()] == sheet.strengths


def test_only_two_orders_have_a_dc():
    orders = [order for kind in POSTS.kinds.values() for order in kind.orders]
    assert {each.skill: each.target for each in orders if each.target} == {
        "astrogation": 125,
        "orientation": 125,
    }


def speaker(species, score=0):
    groups = {"communications": SimpleNamespace(score=SimpleNamespace(value=score))}
    return SimpleNamespace(species=SimpleNamespace(key=species), groups=groups)


@pytest.mark.parametrize(
    ("score", "officer", "others", "percent"),
    [
        (106, "elowan", ["human"], 53),
        (106, "elowan", ["thrynn", "thrynn"], 65),
        (106, "thrynn", ["thrynn"], 78),
        (190, "thrynn", [], 100),
        (-5, "human", [], 0),
    ],
)
def test_the_share_of_a_thrynn_transmission(score, officer, others, percent):
    aboard = [speaker(officer, score), *map(speaker, others)]
    assert POSTS.percent_understood(aboard[0], aboard, "thrynn") == percent


def test_the_best_at_two_posts_takes_the_one_that_nobody_else_can():
    assert best_filling({"a": [100, 90], "b": [95, 10]}, [0, 0]) == {"a": 1, "b": 0}


def test_a_filling_is_the_best_that_shares_the_posts_evenly():
    generator = Random(6)
    for _ in range(40):
        held = [generator.choice([0, 0, 1, 3]) for _ in range(generator.randint(1, 4))]
        scores = {key: [generator.randrange(120) for _ in held] for key in "abcd"[: generator.randint(0, 4)]}

        def merit(people, held=held, scores=scores):
            loads = [count + people.count(person) for person, count in enumerate(held)]
            total = sum(row[person] for row, person in zip(scores.values(), people, strict=True))
            return -sum(load**2 for load in loads), total

        chosen = best_filling(scores, held)
        best = max(map(merit, product(range(len(held)), repeat=len(scores))))
        assert merit([chosen[key] for key in scores]) == best
