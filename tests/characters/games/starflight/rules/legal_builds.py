"""Random legal characters, made by following the rules' text and not the code under test."""

from random import Random

from hypothesis import strategies as st

from tests.characters.games.starflight.rules import oracle
from tests.characters.games.starflight.rules.drafts import file_of, item, trait
from tests.characters.games.starflight.rules.oracle import DISCIPLINES, LATE, MENTAL, PHYSICAL

GEAR_FIGURES = {"weapon": "damage", "armor": "ahp", "shield": "shp"}


def share(random, total, rooms):
    """Deal out a total in uneven lumps, giving nobody more than their room."""
    shares = dict.fromkeys(rooms, 0)
    while total:
        key = random.choice([key for key in rooms if shares[key] < rooms[key]])
        lump = random.randint(1, min(total, rooms[key] - shares[key]))
        shares[key] += lump
        total -= lump
    return {key: value for key, value in shares.items() if value}


def negated(shares):
    return {key: -value for key, value in shares.items()}


def _traits(random):
    variable = random.sample(["health", "reflexes", "discipline", "wealth"], 4)
    return [
        trait(random.choice(oracle.SENSES), random.randint(5, 25)),
        trait("phobic", -random.randint(5, 25)),
        *(trait(key, random.randint(1, 12)) for key in variable[: random.randint(0, 2)]),
        *(trait(key, -random.randint(1, 12)) for key in variable[2 : random.randint(2, 4)]),
    ]


def _roll(random, rules, build):
    species = build["species"]
    durability, learning, _ = oracle.SPECIES[species]
    if species != "android" and build["discipline_method"] == "rolled":
        faces = range(0, 91, 10) if rules["d10x10"] == "0-90" else range(10, 101, 10)
        for group in DISCIPLINES:
            allowed = [face for face in faces if oracle.may_start(species, group, face)]
            build["assigned"][group] = random.choice(allowed)
        build["rolls"]["disciplines"] = sorted(build["assigned"].values())
    if rules["style"] == "rpg":
        for purpose, groups, statistic in (("physical", PHYSICAL, durability), ("mental", MENTAL, learning)):
            dice = statistic or 10  # an android's mental dice
            rolls = [random.randint(dice, 10 * dice) for _ in groups]
            build["rolls"][purpose] = sorted(rolls)
            build["assigned"] |= zip(groups, rolls, strict=True)
            build["attribute_pool"] |= share(random, 10 * statistic, dict.fromkeys(groups, 100))


def _spend(random, groups, build):
    scores = {group: oracle.adult_score(build, group) for group in groups}
    if (shortfall := sum(each["points"] for each in build["traits"]) - sum(scores.values())) > 0:
        build["hero_points"] = max(build["hero_points"], shortfall)
    pool = build["hero_points"] - sum(each["points"] for each in build["traits"])
    if pool < 0:
        build["general_pool"] = negated(share(random, -pool, scores))
    else:
        # A mental Attribute keeps room for the 15 points that age may bring.
        caps = {group: 100 * len(skills) - 15 * (group in MENTAL) for group, skills in groups.items()}
        build["general_pool"] = share(random, pool, {group: caps[group] - scores[group] for group in groups})
    for group, skills in groups.items():
        build["skills"] |= share(random, oracle.adult_score(build, group), dict.fromkeys(skills, 100))


def _age(random, groups, build):
    levels = {skill: build["skills"].get(skill, 0) for skills in groups.values() for skill in skills}
    for stage in oracle.late_stages(build["life_stage"]):
        rooms = {skill: 100 - levels[skill] for group in DISCIPLINES for skill in groups[group]}
        changes = share(random, 50, rooms)
        for group, skills in groups.items():
            if group in MENTAL:
                changes |= share(random, 5, {skill: 100 - levels[skill] for skill in skills})
            elif group in PHYSICAL:
                goes_negative = sum(levels[skill] for skill in skills) < LATE[stage]
                rooms = {skill: LATE[stage] if goes_negative else levels[skill] for skill in skills}
                changes |= negated(share(random, LATE[stage], rooms))
        build["ageing"][stage] = changes
        levels = {skill: level + changes.get(skill, 0) for skill, level in levels.items()}


def _kit(random):
    """At most 18 MU, which the poorest of these characters can afford."""
    kit = []
    for kind in random.choices([*GEAR_FIGURES, "outfit", "gear"], k=random.randint(0, 6)):
        taken = kind in ("armor", "shield") and any(each["kind"] == kind for each in kit)
        figures = {GEAR_FIGURES[kind]: random.randint(1, 150)} if kind in GEAR_FIGURES else {}
        figures |= {"quantity": random.randint(1, 3), "hd": random.randint(-3, 1)}
        price = f"0.{random.randint(0, 99):02}"
        kit.append(item(kind, price, equipped=not taken and random.random() < 0.7, **figures))
    return kit


def legal_file(seed, species, style, stage, hero_points):
    random = Random(seed)
    rules = {"style": style, "d10x10": random.choice(["0-90", "10-100"])}
    build = {
        "species": species,
        "hero_points": hero_points,
        "life_stage": "adult" if species == "android" else stage,
        "discipline_method": random.choice(["rolled", "rolled", "average"]),
        "traits": _traits(random),
        "equipment": _kit(random),
    }
    build |= {
        name: {} for name in ("rolls", "assigned", "attribute_pool", "general_pool", "skills", "ageing")
    }
    groups = oracle.skills_by_group(style)
    _roll(random, rules, build)
    _spend(random, groups, build)
    _age(random, groups, build)
    return file_of(rules, **build) | {"name": "Random"}


legal_files = st.builds(
    legal_file,
    st.integers(0, 2**32),
    st.sampled_from(list(oracle.SPECIES)),
    st.sampled_from(["rpg", "starflight"]),
    st.sampled_from(oracle.STAGES),
    st.sampled_from([0, 0, 10, 30, 50, 200, 1000, 2000]),
)
