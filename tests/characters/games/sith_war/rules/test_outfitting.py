from random import Random

import pytest

from characters.games.sith_war.printing import arrange
from characters.games.sith_war.rules.game import SITH_WAR
from characters.rules.quick import Recipe
from tests.characters.games.sith_war.rules.drafts import GUARDIAN, SOLDIER, draft, kit

RULEBOOK = SITH_WAR.rulebook({})
SPECIES = [each.key for each in RULEBOOK.catalogue.species]
ROLES = [each.key for each in RULEBOOK.catalogue.roles]


def unusable(sheet):
    """The chosen feats that name something which the character lacks."""
    gear = [each.gear for each in sheet.kit]
    found = []
    for held in (each for each in sheet.feats.held if each.slot):
        key, kind = held.feat.key, held.feat.choice
        if kind in ("weapon", "exotic-weapon"):
            is_usable = held.choice in [each.key for each in gear]
        elif kind == "weapon-group":
            is_usable = held.choice in [each.group for each in gear]
        elif kind == "skill":
            is_usable = sheet.skills[held.choice].is_usable
        elif key.startswith("armor-proficiency"):
            is_usable = key.rpartition("-")[2] in [each.armor_class for each in gear]
        else:
            is_usable = "shot" not in key or any(each.ranged for each in gear)
        found += [] if is_usable else [held.name]
    return found


@pytest.mark.parametrize("role", ROLES)
def test_a_generated_character_is_armed_and_can_use_what_its_feats_name(role):
    random = Random(role)
    for species in ["ewok", "gamorrean", *random.sample(SPECIES, 2)]:
        recipe = Recipe(species, role, hero_points=random.choice([1, 3, 3, 6, 9]))
        sheet = SITH_WAR.evaluate(SITH_WAR.quick.generate(RULEBOOK, recipe, random).draft)
        weapons = [each.gear for each in sheet.kit if each.gear.kind == "weapon"]
        assert weapons, recipe
        assert all(map(sheet.feats.is_proficient, weapons)), recipe
        assert (unusable(sheet), sheet.errors) == ([], []), recipe


def test_finishing_buys_the_weapon_that_the_player_chose_a_feat_for():
    begun = draft(SOLDIER, ["weapon-focus:vibro-ax@level-3"], role="trooper")
    SITH_WAR.quick.finish(begun, Random(1), None)
    assert "vibro-ax" in [item.key for item in begun.build.equipment]


@pytest.mark.parametrize(
    ("classes", "quantity", "paid"), [(GUARDIAN, 1, 0), (GUARDIAN, 2, 3000), (SOLDIER, 1, 3000)]
)
def test_the_printed_prices_add_up_to_what_was_spent(classes, quantity, paid):
    owner = draft(classes, equipment=[*kit("lightsaber", quantity=quantity), *kit("knife")])
    sheet = SITH_WAR.evaluate(owner)
    assert [price for _, price in arrange(owner, sheet).kit] == [paid, 25]
    assert sheet.figures["credits"].value == 5000 - paid - 25


def test_a_lightsaber_taken_in_play_prints_as_free():
    jedi = draft(GUARDIAN)
    entry = SITH_WAR.play.kit.buy(SITH_WAR.evaluate(jedi), "lightsaber")
    jedi = jedi.with_ledger([entry])
    assert [price for _, price in arrange(jedi, SITH_WAR.evaluate(jedi)).kit] == [0]
