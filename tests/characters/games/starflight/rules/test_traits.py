import pytest

from tests.characters.games.starflight.rules.drafts import (
    blank,
    codes,
    errors,
    house,
    house_species,
    lisa,
    stats,
    trait,
)

SIDES = [("talents", 1, "contacts"), ("complications", -1, "phobic")]


@pytest.mark.parametrize(("side", "sign", "key"), SIDES)
@pytest.mark.parametrize(("total", "too_many"), [(50, False), (51, True)])
def test_compulsory_and_variable_traits_count_toward_fifty(side, sign, key, total, too_many):
    rules = house(species=[house_species(compulsory_traits=[trait(key, sign * 25)])])
    traits = [trait(key, sign * 25), trait("luck", sign * (total - 25)), trait("nerves", -sign * 30)]
    draft = blank(rules, species="spemin", traits=traits)
    assert (f"{side}-too-many" in errors(draft)) is too_many
    assert "compulsory-trait-missing" not in errors(draft)
    assert stats(draft, "general_pool") == (sign * (30 - total),)


@pytest.mark.parametrize(("total", "too_many"), [(50, False), (51, True)])
def test_an_involuntary_complication_neither_counts_toward_fifty_nor_pays(total, too_many):
    draft = blank(
        traits=[trait("phobic", -25), trait("luck", 25 - total), trait("amputee", -1, involuntary=True)]
    )
    assert ("complications-too-many" in errors(draft)) is too_many
    assert stats(draft, "general_pool") == (total,)


def test_an_involuntary_complication_does_not_meet_the_minimum():
    assert "complications-too-few" in errors(blank(traits=[trait("amputee", -20, involuntary=True)]))


def test_an_involuntary_complication_does_not_crowd_the_others():
    five = [trait("phobic", -5, note=note) for note in "abcde"]
    assert "complications-crowded" not in codes(blank(traits=[*five, trait("hunted", -5, involuntary=True)]))


def test_an_involuntary_complication_still_has_its_effect():
    assert stats(lisa(traits=[trait("health", -10, involuntary=True)]), "fortitude") == (-4,)


def test_saves_count_their_traits_with_the_sign():
    traits = [trait("health", -7), trait("reflexes", 11), trait("discipline", 3)]
    assert stats(lisa(traits=traits), "fortitude", "reflex", "willpower") == (-1, 17, 9)


def test_a_house_trait_can_have_effects():
    gifted = {"key": "gifted", "name": "Gifted", "minimum": 1, "maximum": 9}
    rules = house(traits=[gifted | {"adds_to": ["reflex", "training_max.science"]}])
    draft = lisa(rules=rules, traits=[trait("gifted", 7)])
    assert stats(draft, "reflex", "training_max.science", "fortitude") == (13, 227, 6)
