"""Each rule, with a build that just meets it and the change that just breaks it."""

import pytest

from characters.rules.limits import Limits
from tests.characters.games.sith_war.rules.drafts import GUARDIAN, SOLDIER, codes, kit

FULL_BUY = {"str": 18, "dex": 16, "con": 11, "int": 9, "wis": 9, "cha": 11}  # 15 + 9 + 2 + 0 + 0 + 2 = 28
EXACT_BUY = FULL_BUY | {"dex": 15}
DARK = {"classes": GUARDIAN, "dark_side": True}
SHIP = {"name": "Skiff", "price": 10_000, "payment": 1000, "co_owners": [{"name": "Orlo", "payment": 1000}]}
TECH = ["tech-specialist"] * 17


def skills(level=1, **points):
    return {"at": {level: {"skills": {key.replace("_", "-"): value for key, value in points.items()}}}}


def ship(**changes):
    return {"ship": SHIP | changes}


def picks(*levels):
    return {"at": {level: {"pick": "mechanic"} for level in levels}}


LIMITS = [
    ("attributes-overspent", EXACT_BUY, {"int": 10}),
    ("attributes-unspent", EXACT_BUY, {"cha": 10}),
    ("attribute-out-of-range", {"str": 18}, {"str": 19}),
    ("attribute-out-of-range", {"str": 9}, {"str": 8}),
    ("species-approval", {"species": "ewok"}, {"species": "tusken-raider"}),
    (
        "species-approval",
        {"rules": {"house": {"species": [{"key": "droid", "name": "Droid"}]}}},
        {"species": "droid"},
    ),
    ("species-not-allowed", {"rules": {"allowed_species": ["zabrak"]}}, {"species": "human"}),
    ("class-missing", {}, {"classes": SOLDIER[:2]}),
    (
        "class-barred",
        {"classes": ["force-adept", *GUARDIAN[:2]]},
        {"classes": ["jedi-consular", *GUARDIAN[:2]]},
    ),
    ("class-barred", {"classes": [*SOLDIER, "force-adept"], "feats": ["force-sensitive"]}, {"feats": []}),
    ("class-barred", {"classes": [*SOLDIER, "force-adept"], "starting_level": 4}, {"starting_level": 3}),
    ("level-over-grant", {"limits": Limits(3)}, {"limits": Limits(2)}),
    ("level-waiting", {"limits": Limits(3)}, {"limits": Limits(4)}),
    ("increase-missing", {}, {"classes": ["soldier"] * 4}),
    ("pick-missing", {"classes": ["noble"] * 3, "at": {1: {"pick": "pilot"}}}, {"at": {}}),
    ("pick-barred", {"classes": ["noble"] * 3, "at": {1: {"pick": "pilot"}}}, {"at": {1: {"pick": "fear"}}}),
    ("pick-barred", {"classes": TECH, **picks(4, 8, 11)}, picks(4, 8, 11, 14)),
    ("feat-missing", {"classes": ["scoundrel"] * 3, "feats": ["run", "track"]}, {"species": "human"}),
    (
        "feat-extra",
        {"classes": ["scoundrel"] * 3, "feats": ["run", "track", "fame"], "species": "human"},
        {"species": "duros"},
    ),
    ("feat-not-listed", {"feats": ["blind-fight@bonus-feat-2"]}, {"feats": ["run@bonus-feat-2"]}),
    (
        "feat-not-listed",
        {"classes": TECH[:3], "feats": ["skill-emphasis:repair@skill-emphasis-1"]},
        {"feats": ["skill-emphasis:hide@skill-emphasis-1"]},
    ),
    ("feat-repeated", {"feats": ["toughness", "toughness"]}, {"feats": ["quickness", "quickness"]}),
    ("feat-repeated", {"feats": ["spacer"]}, {"species": "duros"}),
    ("feat-choice-missing", {"feats": ["skill-emphasis:hide"]}, {"feats": ["skill-emphasis"]}),
    ("feat-from-gm", {"classes": TECH[:3], "feats": ["run"]}, {"feats": ["run@gm-2"]}),
    ("feat-prerequisite", {"feats": ["dodge"], "dex": 13}, {"dex": 12}),
    (
        "feat-prerequisite",
        {"feats": ["mobility", "dodge"], "dex": 13},
        {"feats": ["mobility@level-1", "dodge@level-3"]},
    ),
    ("feat-prerequisite", {"feats": ["quick-draw@level-1"]}, {"classes": ["scout"] * 3}),
    ("feat-prerequisite", {"feats": ["surgery@level-1"], **skills(treat_injury=4)}, skills(treat_injury=3)),
    ("feat-prerequisite", {"feats": ["fame", "run"]}, {"feats": ["fame", "infamy"]}),
    ("feat-prerequisite", {"feats": ["weapon-focus:knife"]}, {"feats": ["weapon-focus:bow"]}),
    ("feat-prerequisite", {"feats": ["exotic-weapon-proficiency:lightsaber"], "dex": 11}, {"dex": 10}),
    (
        "feat-prerequisite",
        {"classes": GUARDIAN, "feats": ["control", "burst-of-speed@level-3"]},
        {"classes": [*GUARDIAN[:2], "scout"]},
    ),
    (
        "feat-prerequisite",
        DARK | {"feats": ["control", "rage"], "force_points_traded": 1},
        {"force_points_traded": 0},
    ),
    ("skills-unspent", {"classes": ["soldier"], "starting_level": 1, **skills(pilot=16)}, skills(pilot=15)),
    ("skills-overspent", skills(pilot=16), skills(pilot=17)),
    ("skill-over-cap", skills(pilot=4), skills(pilot=5)),
    ("skill-over-cap", skills(hide=4), skills(hide=5)),
    ("skill-over-cap", {"classes": ["scout", *SOLDIER[:2]], **skills(2, hide=10)}, skills(2, hide=11)),
    (
        "skill-closed",
        {"classes": GUARDIAN, "feats": ["alter@force-training-1"], **skills(move_object=1)},
        {"feats": ["alter@force-training-3"]},
    ),
    ("skill-needs-field", skills(pilot=1), skills(knowledge=1)),
    ("languages-unpaid", {"int": 12, "languages": {"huttese": "written"}}, {"int": 11}),
    (
        "languages-unpaid",
        {"languages": {"sith": "spoken"}, "at": {2: {"language_points": 1}}},
        {"languages": {"sith": "written"}},
    ),
    ("language-closed", {"languages": {"lekku": "spoken"}}, {"languages": {"tusken": "spoken"}}),
    ("dark-side-needs-jedi", DARK, {"classes": ["force-adept"] * 3}),
    ("dark-side-not-allowed", DARK, {"rules": {"dark_side": False}}),
    ("trade-needs-dark-side", DARK | {"force_points_traded": 1}, {"dark_side": False}),
    ("trade-too-large", DARK | {"force_points_traded": 3}, {"force_points_traded": 4}),
    ("overspent", {"equipment": kit("datapad", quantity=5)}, {"ship": {"payment": 1}}),
    ("overspent", {"classes": GUARDIAN, "equipment": kit("lightsaber", quantity=2)}, {"classes": SOLDIER}),
    (
        "two-armors",
        {"equipment": kit("combat-jumpsuit")},
        {"equipment": kit("combat-jumpsuit", "padded-flight-suit")},
    ),
    ("not-proficient", {"equipment": kit("battle-armor-padded")}, {"classes": ["scout"] * 3}),
    ("not-proficient", {"equipment": kit("blaster-pistol")}, {"species": "ewok"}),
    ("overloaded", {"equipment": kit("medpac", quantity=50)}, {"equipment": kit("medpac", quantity=51)}),
    ("ship-option", {}, ship()),
    ("ship-low-payment", ship(), ship(payment=999)),
    ("ship-low-payment", ship(plan="sponsor", payment=0), ship(plan="enemy", payment=0)),
    ("ship-sponsor", ship(plan="sponsor", sponsor="The Navy"), ship(plan="sponsor")),
    ("ship-overpaid", ship(price=2000), ship(price=1999)),
    ("ship-barred", DARK | ship(), {"dark_side": False}),
    ("ship-barred", ship(), {"rules": {"ship_option": False}}),
]


@pytest.mark.parametrize(("code", "within", "beyond"), LIMITS)
def test_both_sides_of_a_limit(code, within, beyond):
    assert code not in codes(**within)
    assert code in codes(**within | beyond)
