import pytest

from characters.games.hero.rules.effects import built_in
from characters.games.hero.rules.game import HERO
from tests.characters.games.hero.rules.heroes import ability, hero, stats

MAIL = {"name": "Mail", "price": 0, "kind": "armor", "defense": 4}


def listed(draft):
    return [each for held in HERO.evaluate(draft).abilities_by_kind.values() for each in held]


def test_every_built_in_ability_says_its_effect_with_options_that_exist():
    abilities = hero().rulebook.catalogue.by_key("abilities")
    assert built_in().keys() == abilities.keys()
    for key, effect in built_in().items():
        assert effect.text
        assert {*effect.options, effect.counts} - {""} <= {each.name for each in abilities[key].options}


def test_armor_and_combat_luck_are_resistant():
    figures = stats(abilities=[ability("combat-luck", {"Further level": 1})], equipment=[MAIL])
    assert [figures[key] for key in ("pd", "resistant.pd", "total.pd", "resistant.ed")] == [2, 10, 12, 10]
    assert hero(equipment=[MAIL]).build.equipment[0].effects == "+4 resistant PD and ED"


def test_levels_are_added_up_wherever_they_were_bought():
    rows = [ability("lightning-reflexes", {"Further level": 1}), ability("lightning-reflexes", budget="race")]
    [line] = listed(hero(abilities=rows))
    assert (line.particulars, line.cost) == ("3 levels", 3)
    assert line.effect == "+3 DEX for the order of acting, with all actions."
    assert HERO.play.initiative(HERO.evaluate(hero(abilities=rows))).value == 13


def test_a_perks_levels_are_said_once():
    [line] = listed(hero(abilities=[ability("contact", {"Further level": 2, "Add-on point": 1})]))
    assert (line.particulars, line.effect[:11]) == ("Add-on point", "At level 3.")


def test_a_conditional_bonus_is_said_and_not_counted():
    draft = hero(
        abilities=[
            ability("lightning-reflexes", {"+5, one action": 1, "Further level": 1}),
            ability("combat-skill-level", {"Further level": 2}, subject="Bows"),
        ]
    )
    sheet = HERO.evaluate(draft)
    assert [each.effect.split()[0] for each in listed(draft)] == ["+3", "+10"]
    assert [sheet.figures[key].value for key in ("initiative", "total.ocv", "total.dcv")] == [10, 3, 3]
    [attack] = [each for each in HERO.play.checks(sheet) if each.extras]
    assert (attack.bonus.value, attack.extras[0].term) == (11 + 3, ("Combat Skill Level: Bows", 3))


@pytest.mark.parametrize(
    ("breadth", "subject", "rolls", "when_ticked"),
    [
        ("One skill", "stealth", [11, 8, 11, 13], [11, 8, 11, 13]),
        ("Three skills", "Charm, Riding and Sleight of Hand", [13, 8, 13, 11], [13, 8, 13, 13]),
        ("Broad group", "Stealth in forests", [11, 8, 11, 11], [13, 8, 13, 13]),
        ("Agility skills", "", [11, 8, 13, 13], [11, 8, 13, 13]),
        ("Overall", "Stealth", [11, 8, 11, 11], [13, 8, 13, 13]),
    ],
)
def test_a_skill_level_counts_where_it_always_applies_and_is_ticked_elsewhere(
    breadth, subject, rolls, when_ticked
):
    level = ability("skill-level", {breadth: 1, "Further level": 1}, subject=subject)
    skills = [
        ability("charm"),
        ability("riding", {"Familiarity only": 1}),
        ability("sleight-of-hand"),
        ability("stealth"),
    ]
    sheet = HERO.evaluate(hero(abilities=[level, *skills]))
    checks = [each for each in HERO.play.checks(sheet) if each.key.startswith("ability.")]
    assert [each.bonus.value for each in checks] == rolls
    assert [each.with_extras(["skill-level.0"]).value for each in checks] == when_ticked


def test_a_house_ability_says_its_effect_and_counts():
    more = {"name": "Again", "multiplies": True, "most": 5}
    house = [
        {"key": "ward", "name": "Ward", "effect": "+{2} DCV, {always}.", "dcv": 2, "options": [more]},
        {"key": "hum", "name": "Hum", "description": "Bees like you."},
    ]
    draft = hero({"house": {"abilities": house}}, abilities=[ability("ward", {"Again": 1}), ability("hum")])
    assert [each.effect for each in listed(draft)] == ["Bees like you.", "+4 DCV, {always}."]
    assert HERO.evaluate(draft).stats()["total.dcv"] == 3 + 4


def test_a_catalogue_stores_no_effect_that_nobody_wrote():
    stored = hero().rulebook.catalogue.by_key("abilities")["combat-luck"].model_dump()
    assert not stored.keys() & {"effect", "resistant_defense", "initiative", "ocv", "dcv"}
