"""Each finding's limits: changes to Lisa that stop just inside one, and changes that just cross it."""

from tests.characters.games.starflight.rules.drafts import (
    STARFLIGHT_STYLE,
    house,
    house_species,
    item,
    specialization,
    trait,
)

VARIABLES = ["nerves", "luck", "temper", "memory", "senses", "reputation"]
TIMID = house(species=[house_species(compulsory_traits=[trait("phobic", -10)])])


def varying(inside, outside, changes):
    return changes(inside), changes(outside)


def sized(*sizes, **more):
    return {"traits": [trait(key, size) for key, size in zip(VARIABLES, sizes, strict=False)], **more}


def taking(*traits, **more):
    return {"traits": list(traits), **more}


def timid(*traits):
    return taking(*traits, species="spemin", rules=TIMID)


def rolled(purpose, *rolls, **more):
    return {"rolls": {purpose: list(rolls)}, **more}


def skill(key):
    return lambda points: {"skills": {key: points}}


def aged(stage, key, **more):
    return lambda change: {"base": "lisa-venerable", "ageing": {stage: {key: change}}, **more}


def tall(**species):
    spemin = {"species": "spemin", "rules": house(species=[house_species(**species)])}
    return lambda height: {"profile": {"height_m": height}, **spemin}


def kit(*items, **more):
    return {"equipment": list(items), **more}


def specialized(*rows):
    return {"specializations": [specialization(key, points, name) for key, points, name in rows]}


def played(*entries, **more):
    return {"ledger": list(entries), **more}


def spent(key, awarded=99):
    award = {"kind": "award", "points": awarded}
    return lambda points: played(award, {"kind": "spending", "skill": key, "points": points})


def turned(**changes):
    birthday = {"kind": "birthday", "stage": "middle-aged"}
    return played(birthday, {"kind": "ageing", "stage": "middle-aged", "changes": changes})


def used_up(quantity):
    return played({"kind": "parting", "item_id": "11", "quantity": quantity})  # Lisa has three Vita Kits


def each_side(suffix, *pairs):
    """The same limits hold for Talents and, with the sign turned, for Complications."""
    return {
        f"{side}-{suffix}": [
            tuple(sized(*(sign * size for size in sizes)) for sizes in pair) for pair in pairs
        ]
        for side, sign in (("talents", 1), ("complications", -1))
    }


def start(species, group, limit):
    return varying(limit, limit + 10, lambda roll: {"species": species, "assigned": {group: roll}})


def face(view, inside, outside):
    return varying(inside, outside, lambda roll: rolled("disciplines", roll, rules={"d10x10": view}))


def trait_size(key, inside, outside):
    return varying(inside, outside, lambda size: taking(trait(key, size)))


def damaged(counter):
    return {"kind": "counters", "losses": {counter: 1}}


ERRORS = {
    "ledger-negative-skill": [(turned(brawling=0), turned(brawling=-1))],
    "ledger-over-cap": [varying(50, 51, spent("security"))],
    "ledger-misplaced-ageing": [
        (turned(knowledge=5), turned(knowledge=6)),
        (turned(dodge=0, stamina=-1), turned(dodge=1, stamina=-1)),
    ],
    "species-missing": [({}, {"species": None})],
    "method-not-allowed": [
        varying("rolled", "average", lambda method: {"rules": {"required_method": method}})
    ],
    "species-not-allowed": [
        varying("npc", "pc", lambda kind: {"kind": kind, "rules": {"allowed_species": ["elowan"]}}),
        varying(["human"], ["elowan"], lambda keys: {"rules": {"allowed_species": keys}}),
        varying(None, [], lambda keys: {"rules": {"allowed_species": keys}}),
    ],
    "hero-points-negative": [({"hero_points": 0}, {"hero_points": -1})],
    "hero-points-over-grant": [({"granted": 30}, {"granted": 29}), ({}, {"granted": 0})],
    **each_side("too-few", ([5], [4]), ([5], [])),
    **each_side("all-small", ([5, 1], [4, 4]), ([5], [4, 1])),
    **each_side("too-many", ([30, 20], [30, 21])),
    "trait-out-of-range": [
        trait_size("luck", 30, 31),
        trait_size("luck", -30, -31),
        trait_size("contacts", 25, 26),
        trait_size("contacts", 1, 0),
        trait_size("phobic", -25, -26),
        trait_size("phobic", -1, 0),
    ],
    "involuntary-talent": [varying(-1, 1, lambda size: taking(trait("luck", size, involuntary=True)))],
    "trait-repeated": [
        varying(
            "Dark", "heights", lambda note: taking(*(trait("phobic", -5, note=n) for n in ("Heights", note)))
        ),
        varying("temper", "luck", lambda key: taking(trait("luck", -5), trait(key, -5, note="Other"))),
        varying("luck", "contacts", lambda key: taking(trait("contacts", 5), trait(key, 5, note="Other"))),
    ],
    "compulsory-trait-missing": [
        (timid(trait("phobic", -10)), timid(trait("hunted", -10))),
        (timid(trait("phobic", -11)), timid(trait("phobic", -9))),
        (timid(trait("phobic", -10)), timid(trait("phobic", -10, involuntary=True))),
    ],
    "rolls-missing": [({}, rolled(purpose)) for purpose in ("disciplines", "physical", "mental")],
    "rolls-miscounted": [({}, rolled("physical", 17, 30)), ({}, rolled("physical", 17, 30, 34, 34))],
    "roll-impossible": [
        face("0-90", 0, -10),
        face("0-90", 90, 100),
        face("0-90", 50, 55),
        face("10-100", 10, 0),
        face("10-100", 100, 110),
        (rolled("physical", 6), rolled("physical", 5)),
        (rolled("physical", 60), rolled("physical", 61)),
        (rolled("mental", 9), rolled("mental", 8)),
        (rolled("mental", 90), rolled("mental", 91)),
        varying(10, 9, lambda roll: rolled("mental", roll, base="android")),
        varying(100, 101, lambda roll: rolled("physical", roll, base="android")),
    ],
    "no-legal-placement": [
        varying(50, 60, lambda roll: rolled("disciplines", 90, 90, 90, 90, roll, 0, species="veloxi")),
        varying(80, 90, lambda roll: rolled("disciplines", 90, 90, 90, 90, roll, 0, species="elowan")),
    ],
    "assigned-not-rolled": [
        ({"assigned": {"command": 80, "science": 90}}, {"assigned": {"science": 90}}),
        ({}, {"assigned": {"power": 41, "charm": 17}}),
    ],
    "roll-unplaced": [({}, {"assigned": {"medicine": None}}), ({}, {"assigned": {"charm": None}})],
    "start-too-high": [start("thrynn", "medicine", 50), start("elowan", "science", 80)],
    "attribute-pool-negative": [varying(0, -1, lambda points: {"attribute_pool": {"power": points}})],
    "attribute-pool-unspent": [
        ({}, {"attribute_pool": {"finesse": 29}}),
        ({}, {"attribute_pool": {"finesse": 31, "charm": 29}}),
    ],
    "attribute-pool-overspent": [
        ({}, {"attribute_pool": {"charm": 31}}),
        varying(0, 1, lambda points: {"base": "android", "attribute_pool": {"charm": points}}),
    ],
    "general-pool-unspent": [
        ({}, {"hero_points": 31}),
        varying(-11, -10, lambda paid: {"base": "elowan-deficit", "general_pool": {"charm": paid}}),
    ],
    "general-pool-overspent": [
        ({}, {"hero_points": 29}),
        varying(-11, -12, lambda paid: {"base": "elowan-deficit", "general_pool": {"charm": paid}}),
    ],
    "general-pool-wrong-way": [
        varying(0, -1, lambda points: {"general_pool": {"power": points}}),
        varying(0, -1, lambda points: {"hero_points": 5, "general_pool": {"power": points}}),
        varying(0, 1, lambda points: {"base": "elowan-deficit", "general_pool": {"power": points}}),
    ],
    "score-negative": [
        varying(-13, -14, lambda paid: {"base": "elowan-deficit", "general_pool": {"power": paid}})
    ],
    "skills-unspent": [varying(40, 39, skill("inspire"))],
    "skills-overspent": [
        varying(40, 41, skill("inspire")),
        varying(0, 1, lambda points: specialized(("biology", points, "Botany"))),
    ],
    "skill-over-cap": [
        varying(100, 101, skill("inspire")),
        varying(100, 101, lambda points: specialized(("biology", points, "Botany"))),
    ],
    "skill-negative": [
        varying(0, -1, skill("lifting")),
        varying(0, -1, lambda points: specialized(("biology", points, "Botany"))),
    ],
    "specialization-repeated": [
        varying("biology", "geology", lambda key: specialized(("geology", 0, "Mars"), (key, 0, "mars")))
    ],
    "name-missing": [({"name": "L"}, {"name": " "})],
    "synthetic-aged": [
        ({"base": "android"}, {"base": "android", "life_stage": stage})
        for stage in ("adolescent", "middle-aged")
    ],
    "life-stage-not-allowed": [
        varying(["adult"], ["child"], lambda keys: {"rules": {"allowed_life_stages": keys}})
    ],
    "ageing-unplaced": [
        varying(-5, -4, aged("middle-aged", "dodge")),
        varying(5, 4, aged("old-aged", "knowledge")),
        varying(50, 49, aged("venerable", "treatment")),
    ],
    "ageing-overplaced": [
        varying(-5, -6, aged("middle-aged", "dodge")),
        varying(5, 6, aged("old-aged", "knowledge")),
        varying(50, 51, aged("venerable", "treatment")),
    ],
    "ageing-wrong-way": [
        varying(0, 1, aged("old-aged", "lifting")),
        varying(0, -1, aged("old-aged", "cunning")),
        varying(0, -1, aged("old-aged", "biology")),
    ],
    "ageing-over-cap": [
        varying(50, 51, aged("middle-aged", "security")),
        varying(30, 31, aged("venerable", "intensive-care")),
    ],
    "ageing-negative-skill": [
        varying(-20, -21, aged("middle-aged", "recuperation")),
        # Power 15 is exactly 0 once Old-Aged, and Power 14 is below it.
        varying(14, 15, lambda power: aged("old-aged", "lifting", assigned={"power": power})(-1)),
    ],
    "overspent": [(kit(item(price="35.00")), kit(item(price="35.01")))],
    **{
        f"two-{kind}s": [(kit(item(kind), item(kind, equipped=False)), kit(item(kind), item(kind)))]
        for kind in ("armor", "shield")
    },
}

MIDDLE_AGE = {"three-dimensional-maneuvers": -5, "dodge": -5, "stamina": -5, "treatment": 50}
MIDDLE_AGE |= {"knowledge": 5, "perception": 5}

ADVICE = {
    "gear-not-allowed": [
        varying("pda", other, lambda key: kit(item(key=key), rules={"allowed_equipment": ["pda"]}))
        for other in ("satchel", None)
    ],
    "ledger-lost-gear": [varying("armor.5", "armor.gone", lambda key: {"ledger": [damaged(key)]})],
    "birthday-unplaced": [(turned(**MIDDLE_AGE, leadership=5), turned(**MIDDLE_AGE, leadership=4))],
    "hero-points-high": [
        ({"hero_points": 50}, {"hero_points": 51}),
        ({"hero_points": 51, "kind": "npc"}, {"hero_points": 51}),
    ],
    "hero-points-unreviewed": [({"hero_points": 0}, {"hero_points": 1}), ({"granted": 30}, {})],
    "talents-crowded": [
        (sized(*[5] * 5), sized(*[5] * 6)),
        (sized(*[5] * 6, kind="npc"), sized(*[5] * 6)),
    ],
    "complications-crowded": [(sized(*[-5] * 5), sized(*[-5] * 6))],
    "above-training-maximum": [
        varying(215, 216, lambda points: {"general_pool": {"medicine": points}}),
        varying(60, 61, lambda points: {"general_pool": {"command": points}}),
        varying(60, 61, lambda points: {"general_pool": {"command": points}, "life_stage": "child"}),
        varying(90, 91, aged("venerable", "treatment")),
    ],
    "group-too-large": [varying(283, 284, lambda points: {"general_pool": {"power": points}})],
    # 58 skills hold 5,800. Lisa's rolls and Attribute pools fill 729, and her traits cost 5.
    "general-pool-too-large": [({"hero_points": 5076}, {"hero_points": 5077})],
    "height-unlikely": [
        varying("5", "5.01", tall(height_m="2")),
        varying("25", "25.01", tall(height_dice={"count": 10, "sides": 100})),
        varying("20", "20.01", tall()),
    ],
    "no-hit-points": [varying("adolescent", "child", lambda key: {"species": "elowan", "life_stage": key})],
    "pc-under-adult": [
        ({}, {"life_stage": "adolescent"}),
        ({"life_stage": "child", "kind": "npc"}, {"life_stage": "child"}),
    ],
    "unused-choices": [
        ({}, {"rules": STARFLIGHT_STYLE}),
        ({}, {"discipline_method": "average"}),
        varying(0, 1, lambda points: {"base": "veloxi-starflight-style", "skills": {"dodge": points}}),
    ],
}
