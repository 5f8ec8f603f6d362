import pytest

from characters.games.starflight.rules.catalogue import Catalogue, Trait
from characters.games.starflight.rules.trait_wording import BUILT_IN_SIDES, effect_of
from tests.builder_tab import Tab, element, stored

TRAITS = Catalogue.built_in().traits_by_key


@pytest.mark.parametrize(
    ("key", "points", "effect"),
    [
        ("nerves", 10, "Steady under fire: +10 on any check where it helps."),
        ("phobic", -15, "-15 on any check where it gets in your way."),
        ("health", -5, "Sickly: Fortitude save -5, and -5 on any other check where it gets in your way."),
        ("wealth", 20, "Well off: Starting money +20 MU, and +20 on any other check where it helps."),
        ("empathic-sense", 7, "Medicine training maximum +7, and +7 on any other check where it helps."),
    ],
)
def test_a_trait_says_what_its_points_do(key, points, effect):
    assert effect_of(TRAITS[key], points) == effect


def test_every_built_in_variable_trait_names_its_sides():
    assert BUILT_IN_SIDES.keys() == {each.name for each in TRAITS.values() if each.kind == "variable"}


def test_a_gm_may_name_a_house_traits_sides():
    balance = Trait(key="balance", name="Balance", minimum=-9, maximum=9, as_complication="Clumsy")
    assert [effect_of(balance, points).partition(":")[0] for points in (5, -5)] == ["In your favor", "Clumsy"]
    assert "as_talent" not in balance.model_dump()


def test_the_effect_follows_the_size_which_may_be_typed_with_its_minus(ann_client, blank):
    tab = Tab(ann_client, blank, "traits")
    assert all(side in element(tab.html, "offer.temper") for side in ("Slow to anger", "Quick to anger"))
    tab.press("take:temper:complication")
    row = f"traits.{stored(blank).build.traits[0].id}"
    tab.post({f"{row}.size": "-15"})
    assert "Quick to anger: -15 on any check" in element(tab.html, f"{row}.effect")
