from decimal import Decimal

import pytest

from characters.games.starflight.rules.catalogue import Catalogue
from tests.characters.games.starflight.rules import oracle
from tests.characters.games.starflight.rules.drafts import blank, case, house, house_species

CATALOGUE = Catalogue.built_in()
BODIES = {
    "human": ("rulebook", "mammalian", 2.0, 80, 5),
    "veloxi": ("game", "insectoid", 1.0, 60, None),
    "thrynn": ("game", "reptilian", 1.5, 80, None),
    "elowan": ("game", "plant", 2.5, 40, None),
    "android": ("game", "synthetic", 2.0, 120, None),
}
TRAITS = {
    (-30, 30, "rulebook"): "Nerves, Wealth, Education, Luck, Temper, Health, Reflexes, Discipline",
    (-30, 30, "sibling"): "Comeliness, Senses, Reputation, Social Status, Memory",
    (1, 25, "rulebook"): "Empathic Sense",
    (1, 25, "sibling"): "Contacts, Ambidexterity, Math Expert, Quick Draw, Scientific Sense, "
    "Navigational Sense, Mechanical Sense, Linguistic Sense",
    (-25, -1, "rulebook"): "Allergic, Creed",
    (-25, -1, "sibling"): "Abnormal Height, Abnormal Weight, Addicted, Amputee, Bleeder, Crude, Curious, "
    "Glutton, Greedy, Honest, Hunted, Impulsive, Insane, Intolerant, Jealous, Lecherous, Obsessed, "
    "Overconfident, Phobic, Tightwad",
}


def test_the_species_are_those_of_the_table():
    assert list(CATALOGUE.species_by_key) == list(oracle.SPECIES)
    for each in CATALOGUE.species:
        aptitudes = [each.disciplines[key] for key in oracle.DISCIPLINES[1:]]
        cells = [(aptitude.average, aptitude.maximum) for aptitude in aptitudes]
        assert (each.durability, each.learning_rate, cells) == oracle.SPECIES[each.key]
        assert (each.origin, each.body, each.height_m, each.weight_kg, each.size_class) == BODIES[each.key]
        assert each.base_hd == 50
        assert each.synthetic == each.android == (each.key == "android")


def test_the_skills_are_those_of_the_table_in_its_order():
    assert [(skill.group, skill.name, skill.origin) for skill in CATALOGUE.skills] == [
        (group, name, origin)
        for group, row in oracle.SKILLS.items()
        for origin, listed in zip(("rulebook", "sibling"), row, strict=True)
        for name in oracle.names(listed)
    ]


@pytest.mark.parametrize("style", ["rpg", "starflight"])
def test_each_style_lists_its_groups_skills_in_order(style):
    groups = blank({"style": style}).rulebook.skills_by_group
    keys = {group: [skill.key for skill in skills] for group, skills in groups.items()}
    assert keys == oracle.skills_by_group(style)


def test_the_traits_are_those_of_the_table_and_each_is_described():
    assert {each.name: (each.minimum, each.maximum, each.origin) for each in CATALOGUE.traits} == {
        name: row for row, listed in TRAITS.items() for name in oracle.names(listed)
    }
    assert all(each.description for each in CATALOGUE.traits)


def test_only_the_traits_that_the_rules_name_have_effects():
    senses = zip(oracle.SENSES, oracle.DISCIPLINES[1:], strict=True)
    assert {each.key: each.adds_to for each in CATALOGUE.traits if each.adds_to} == {
        "wealth": ("money",),
        "health": ("fortitude",),
        "reflexes": ("reflex",),
        "discipline": ("willpower",),
    } | {sense: (f"training_max.{group}",) for sense, group in senses}


def test_a_key_is_its_name_in_lower_case_with_hyphens():
    entries = [*CATALOGUE.species, *CATALOGUE.skills, *CATALOGUE.traits, *CATALOGUE.equipment]
    assert [entry.key for entry in entries] == [oracle.key_of(entry.name) for entry in entries]


def test_the_rulebooks_gear_is_lisas_and_all_the_rest_is_marked_as_ours():
    kit = {each["name"]: each for each in case("lisa-freeman")["build"]["equipment"]}
    official = {gear.name: gear for gear in CATALOGUE.equipment if gear.origin != "house"}
    assert set(official) == set(kit)
    for name, gear in official.items():
        hers = kit[name]
        assert (gear.origin, gear.kind, gear.price) == ("rulebook", hers["kind"], Decimal(hers["price"]))
        assert gear.lethal == hers.get("lethal", True)
        for figure in ("damage", "ahp", "shp", "hd"):
            assert getattr(gear, figure) == hers.get(figure, 0)


def test_the_shop_has_about_forty_house_items_of_every_kind():
    ours = [gear for gear in CATALOGUE.equipment if gear.origin == "house"]
    assert 35 <= len(ours) <= 45
    assert {gear.kind for gear in ours} == {"weapon", "armor", "shield", "outfit", "gear"}


def test_a_house_entry_replaces_the_built_in_one_for_its_own_table_only():
    species = blank(house(species=[house_species("human")]), species="human").species
    assert (species.durability, species.origin) == (4, "house")
    assert blank(species="human").species.durability == 6
