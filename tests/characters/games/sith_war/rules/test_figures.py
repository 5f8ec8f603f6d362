import json

import pytest

from characters.games.sith_war.rules.catalogue import Catalogue
from characters.games.sith_war.rules.game import SITH_WAR
from characters.rules.files import character_file
from tests import TESTS
from tests.characters.games.sith_war.rules.drafts import GUARDIAN, SOLDIER, kit, sheet

CASES = TESTS / "cases" / "sith-war"
TECH = ["tech-specialist"] * 8


@pytest.mark.parametrize("name", ["wookiee-draft", "dark-jedi-draft"])
def test_a_case_gives_its_expected_figures(name):
    stats = SITH_WAR.evaluate(character_file.read((CASES / f"{name}.json").read_bytes()).draft).stats()
    expected = json.loads((CASES / f"{name}.expected.json").read_text())["stats"]
    assert {key: stats[key] for key in expected} == expected


def test_the_catalogue_is_whole():
    catalogue = Catalogue.built_in()
    ordinary = [skill for skill in catalogue.skills if not skill.feat]
    assert [len(each) for each in (catalogue.species, catalogue.classes, ordinary)] == [18, 9, 35]


@pytest.mark.parametrize(
    ("build", "expected"),
    [
        ({"species": "ewok", "str": 12}, {"bab": 3, "melee": 4, "ranged": 5, "defense": 16, "speed": 6}),
        ({"feats": ["great-fortitude", "rugged"]}, {"fortitude": 8, "check.survival": 2}),
        ({"classes": ["noble", "scoundrel", "soldier"]}, {"starting_credits": 8000, "defense": 13}),
        ({"classes": [*SOLDIER, "noble"]}, {"starting_credits": 5000, "force_points": 4}),
        (
            {"classes": [*SOLDIER, "soldier"], "con": 11, "at": {4: {"increase": "constitution"}}},
            {"vitality": 32},
        ),
        (
            {"dex": 18, "equipment": kit("battle-armor-padded")},
            {"defense": 17, "dr": 4, "speed": 8, "check.hide": 0},
        ),
        ({"at": {1: {"skills": {"hide": 3, "pilot": 3}}}}, {"check.hide": 1, "check.pilot": 3}),
        (
            {"classes": ["noble"] * 3, "at": {1: {"pick": "pilot"}, 2: {"skills": {"pilot": 2}}}},
            {"check.pilot": 2},
        ),
        ({"int": 14, "wis": 12}, {"check.diplomacy": 2, "check.search": 1, "check.gather-information": 1}),
        (
            {
                "classes": TECH,
                "at": {3: {"pick": "forgery"}, 4: {"pick": "mechanic"}, 8: {"pick": "medical-specialist"}},
            },
            {"check.forgery": 4, "check.repair": 2, "check.treat-injury": 1},
        ),
        (
            {"species": "mon-calamari", "subjects": [{"skill": "craft", "name": name} for name in "ab"]},
            {"check.craft.1": 5, "check.craft.2": 1},
        ),
    ],
)
def test_figures(build, expected):
    stats = sheet(**build).stats()
    assert {key: stats[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("build", "expected"),
    [
        ({"classes": ["tech-specialist", "soldier", "scoundrel"]}, [24, 4, 8]),
        ({"species": "human", "int": 14}, [28, 7, 7]),
        ({"int": 2}, [4, 1, 1]),
        (
            {"classes": [*SOLDIER, "soldier"], "int": 11, "at": {4: {"increase": "intelligence"}}},
            [16, 4, 4, 5],
        ),
    ],
)
def test_skill_points_by_level(build, expected):
    found = sheet(**build)
    assert [found.feats.ranks.pool(rung).size for rung in found.career.rungs] == expected


@pytest.mark.parametrize(
    ("build", "expected"),
    [
        ({"equipment": kit("blaster-pistol", mastercraft=True)}, (4, "3d6+1", "20")),
        ({"equipment": kit("bow")}, (-1, "1d8", "20")),
        ({"species": "tusken-raider", "str": 12, "equipment": kit("gaderffii")}, (4, "1d8+1/1d6+1", "20")),
        ({"dex": 14, "feats": ["weapon-finesse"], "equipment": kit("vibroblade")}, (5, "2d6", "20")),
        ({"dex": 14, "feats": ["weapon-finesse"], "equipment": kit("vibro-ax")}, (3, "2d10", "20")),
        (
            {"classes": GUARDIAN, "dex": 14, "feats": ["weapon-finesse"], "equipment": kit("lightsaber")},
            (5, "2d8", "19–20"),
        ),
        (
            {
                "classes": GUARDIAN * 3,
                "feats": ["improved-critical:lightsaber"],
                "equipment": kit("lightsaber"),
            },
            (9, "2d8+2", "17–20"),
        ),
        ({"feats": ["martial-arts"]}, (3, "1d4", "20")),
    ],
)
def test_attacks_follow_the_errata(build, expected):
    attack = sheet(**build).attacks[0]
    assert (attack.bonus.value, attack.damage, attack.critical) == expected


def test_the_erratas_free_feats():
    assert sheet(feats=["two-weapon-fighting"]).feats.has("ambidexterity")
    assert sheet(["noble"] * 3).feats.has("armor-proficiency-light")
    assert not sheet(GUARDIAN).feats.has("armor-proficiency-light")


@pytest.mark.parametrize(
    ("species", "known"),
    [
        ("wookiee", ["Basic (not spoken)", "Shyriiwook"]),
        ("ewok", ["Basic", "Ewokese (spoken only)"]),
        ("twilek", ["Basic", "Ryl", "Lekku"]),
    ],
)
def test_native_languages(species, known):
    assert [str(tongue) for tongue in sheet(species=species).languages.known] == known


@pytest.mark.parametrize("classes", [GUARDIAN, GUARDIAN * 6])
def test_the_aura_reddens_with_each_trade_at_any_level(classes):
    auras = [str(sheet(classes, dark_side=True, force_points_traded=n).aura) for n in range(4)]
    assert auras == ["Faint Blue", "Dull Grey", "Faint Red", "Burning Red"]


def test_the_sample_is_legal_and_signs_in_one_line():
    found = SITH_WAR.evaluate(character_file.read(SITH_WAR.sample()).draft)
    assert found.legal
    assert found.figures["ship.balance"].value == 32_000
    assert found.signature == (
        "Fame: 0, Ran the Vessek blockade, CHA: 16, Quick to grin, Aura: Faint Blue, Race: Twi'lek, "
        "Notes: A flight jacket two sizes too large"
    )
