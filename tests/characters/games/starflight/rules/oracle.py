"""The rules' tables and arithmetic, written from their text. Nothing here may import the code under test."""

from decimal import Decimal

DISCIPLINES = ["command", "science", "navigation", "engineering", "communications", "medicine"]
PHYSICAL = ["power", "finesse", "physique"]
MENTAL = ["intellect", "acumen", "charm"]
# Each late stage, with what it takes from each physical Attribute.
LATE = {"middle-aged": 5, "old-aged": 10, "venerable": 15}
# Durability, Learning Rate, each physical, each mental, and the most in a Discipline.
YOUNG = {"child": (-2, 2, -20, -10, 0), "adolescent": (-1, 1, -5, -5, 10)}
STAGES = [*YOUNG, "adult", *LATE]

# Durability, Learning Rate, then average and maximum from Science to Medicine.
SPECIES = {
    "human": (6, 9, [(50, 250), (30, 200), (30, 200), (30, 200), (30, 200)]),
    "veloxi": (8, 6, [(30, 200), (50, 250), (50, 250), (0, 100), (0, 100)]),
    "thrynn": (6, 7, [(30, 200), (30, 200), (30, 200), (50, 250), (0, 100)]),
    "elowan": (2, 10, [(10, 150), (30, 200), (10, 150), (50, 250), (50, 250)]),
    "android": (10, 0, [(50, 50), (150, 150), (100, 100), (0, 0), (20, 20)]),
}
# The rulebook's names, then the sibling game's.
SKILLS = {
    "power": ("Three-Dimensional Maneuvers, Brawling, Lifting", ""),
    "finesse": ("Dodge, Dexterous Maneuvers", "Hiding and Seeking"),
    "physique": ("Concentration, Stamina, Recuperation", ""),
    "intellect": ("Knowledge, Cunning, Resourcefulness", ""),
    "acumen": ("Perception, Survival", "Performance"),
    "charm": ("Personality, Leadership", "Diplomacy"),
    "command": ("Inspire, Security", "Strategy, Coordination, Guidance"),
    "science": ("Biology, Anthropology", "Planetology, Technology, Archaeology, Geology, Typhonology"),
    "navigation": (
        "Astrogation, Orientation, Marksmanship, Ballistics, Combat Maneuvers, Starship Piloting, "
        "Vehicle Piloting, Stealth, Evasive Maneuvers, Targeting",
        "",
    ),
    "engineering": (
        "Synthesize",
        "Damage Control, Internal Systems, Defenses, Mechanics, Faster-Than-Light Mechanics",
    ),
    "communications": ("Alpha Sector Languages, Intimidation", "Translate, Rapport, Negotiate, Distress"),
    "medicine": (
        "Intensive Care, Long-Term Care",
        "Treatment, Xenobiology, Specialized Medicine, Psychology",
    ),
}
SENSES = ["scientific-sense", "navigational-sense", "mechanical-sense", "linguistic-sense", "empathic-sense"]


def names(listed):
    return listed.split(", ") if listed else []


def key_of(name):
    return name.lower().replace(" ", "-")


def skills_by_group(style):
    groups = {group: [key_of(name) for part in row for name in names(part)] for group, row in SKILLS.items()}
    if style == "rpg":
        return groups
    groups["command"] += ["leadership", "survival"]
    return {group: groups[group] for group in DISCIPLINES}


def late_stages(stage):
    return list(LATE)[: max(STAGES.index(stage) - 2, 0)]


def averages(species):
    return dict(zip(DISCIPLINES, [0] + [average for average, _ in SPECIES[species][2]], strict=True))


def may_start(species, group, roll):
    average = averages(species)[group]
    return group == "command" or not ((average == 0 and roll > 50) or (average == 10 and roll > 80))


def start(build, group):
    android = build["species"] == "android"
    if group in DISCIPLINES and (android or build["discipline_method"] == "average"):
        return averages(build["species"])[group]
    return build["assigned"][group] * (2 if android and group in PHYSICAL else 1)


def adult_score(build, group):
    return start(build, group) + build["attribute_pool"].get(group, 0) + build["general_pool"].get(group, 0)


def aged(build, group, skills):
    """A group's score and its skills' points at the build's life stage."""
    stage, score = build["life_stage"], adult_score(build, group)
    points = {skill: build["skills"].get(skill, 0) for skill in skills}
    if stage in YOUNG:
        _, _, physical, mental, ceiling = YOUNG[stage]
        change = physical if group in PHYSICAL else mental
        score = min(score, ceiling) if group in DISCIPLINES else score + change
        while sum(points.values()) > score:
            points[max(points, key=points.get)] -= 1
    for late in late_stages(stage):
        changes = {skill: build["ageing"][late].get(skill, 0) for skill in skills}
        points = {skill: points[skill] + changes[skill] for skill in skills}
        score += sum(changes.values()) if group in DISCIPLINES else -LATE[late] if group in PHYSICAL else 5
    return score, points


def figures(style, build):
    """Every figure of a legal build of a built-in species."""
    durability, learning, aptitudes = SPECIES[build["species"]]
    if young := YOUNG.get(build["life_stage"]):
        durability, learning = durability + young[0], learning + young[1]
    traits = {each["trait"]: each["points"] for each in build["traits"]}
    found = {"durability": durability, "learning_rate": learning, "training_max.command": 150}
    found["general_pool"] = build["hero_points"] - sum(each["points"] for each in build["traits"])
    for group, (average, maximum), sense in zip(DISCIPLINES[1:], aptitudes, SENSES, strict=True):
        found[f"training_max.{group}"] = maximum + average - start(build, group) + traits.get(sense, 0)

    points = {}
    for group, skills in skills_by_group(style).items():
        score, own = aged(build, group, skills)
        points |= own
        found |= {f"score.{group}": score, f"modifier.{group}": score // 10}
        found |= {f"check.{skill}": value + score // 10 for skill, value in own.items()}
    if style == "rpg":
        found["check.dexterous-maneuvers"] += max(points["three-dimensional-maneuvers"], 0) // 10
        found["melee_damage"] = max(points["brawling"], 0) // 10
        power, finesse, physique, acumen = (found[f"modifier.{group}"] for group in [*PHYSICAL, "acumen"])
    else:
        found |= {"check.durability": 2 * durability, "check.learning_rate": 2 * learning}
        power, finesse, physique, acumen = durability, durability, durability, learning

    kit = build["equipment"]
    worn = [item for item in kit if item["equipped"]]
    protection = sum(item.get("ahp", 0) + item.get("shp", 0) for item in worn)
    flat_footed = 50 + sum(item["hd"] for item in worn)
    free = max((Decimal(item["price"]) for item in kit if item["kind"] == "outfit"), default=0)
    cost = sum(Decimal(item["price"]) * item["quantity"] for item in kit) - free
    return found | {
        "hp": 10 * durability,
        "nhp": 10 * durability,
        "si": 10 * durability + protection + max((item.get("damage", 0) for item in kit), default=0),
        "hd": flat_footed + finesse,
        "thd": flat_footed + finesse,
        "fhd": flat_footed,
        "initiative": 11 - durability,
        "mab": points["security"] // 10 + power,
        "rab": points["security"] // 10 + finesse,
        "fortitude": traits.get("health", 0) + physique,
        "reflex": traits.get("reflexes", 0) + finesse,
        "willpower": traits.get("discipline", 0) + acumen,
        "money": f"{Decimal(30) + traits.get('wealth', 0) - cost:.2f}",
    }
