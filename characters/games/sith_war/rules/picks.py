"""What a level asks for besides feats and skills: its class, an attribute, and any feature's pick."""

from collections import Counter
from collections.abc import Iterator

from characters.rules.catalogue import offered
from characters.rules.findings import Finding, error
from .career import Career, Rung
from .catalogue import CharacterClass
from .feats import Feats
from .ranks import Ranks
from .terms import FORCE_SENSITIVE

SPECIALTIES = {
    "computer-specialist": "Computer Specialist",
    "mechanic": "Mechanic",
    "medical-specialist": "Medical Specialist",
    "surgical-specialist": "Surgical Specialist",
    "mastercrafter": "Mastercrafter",
}
SPECIALTY_OF_SKILL = {
    "computer-use": "computer-specialist",
    "repair": "mechanic",
    "treat-injury": "medical-specialist",
}
MOST_OF_A_SPECIALTY = 3


def specialties(career: Career) -> Counter[str]:
    """Each pick raises itself, and every other specialty already held, by 1."""
    bonuses: Counter[str] = Counter()
    for rung in career.rungs:
        if (key := rung.picked("tech-specialty")) and key in SPECIALTIES:
            bonuses.update({*bonuses, key})
    return bonuses


def pick_name(ranks: Ranks, key: str) -> str:
    return ranks.studies[key].name if key in ranks.studies else SPECIALTIES.get(key, key)


def open_picks(ranks: Ranks, rung: Rung) -> list[str]:
    if not (rung.pick_feature and rung.taken):
        return []
    kind, before = rung.pick_feature.kind, ranks.career.rungs[: rung.number - 1]
    earlier = [each.picked(kind) for each in before if each.taken is rung.taken]
    if kind == "tech-specialty":
        return [key for key in SPECIALTIES if earlier.count(key) < MOST_OF_A_SPECIALTY]
    if kind == "class-skill":
        skills = offered(ranks.career.draft.catalogue.skills)
        return [
            each.key for each in skills if not each.feat and each.key not in (*rung.taken.skills, *earlier)
        ]
    return [
        key
        for key, study in ranks.studies.items()
        if study.takes_points
        and study.skill.attribute == "intelligence"
        and not (study.skill.feat or ranks.halves(key, rung.number - 1))
    ]


def class_obstacle(feats: Feats, rung: Rung, wanted: CharacterClass) -> str:
    """Why that class cannot be taken at that level, or blank."""
    held = [each for each, _ in feats.career.classes(rung.number - 1)]
    if wanted.tradition == "jedi":
        for other in held:
            if other.tradition == "jedi" and other is not wanted:
                return f"{wanted.name} cannot be mixed with {other.name}."
    is_new_to_the_force = wanted.tradition != "none" and all(each.tradition == "none" for each in held)
    is_late = rung.number > feats.career.build.starting_level
    if is_new_to_the_force and is_late and not feats.has(FORCE_SENSITIVE, level=rung.number - 1):
        return f"Becoming a {wanted.name} after the starting levels needs the Force-Sensitive feat first."
    return ""


def check_levels(feats: Feats) -> Iterator[Finding]:
    for rung in feats.career.rungs:
        level, field = f"level {rung.number}", rung.field
        if not rung.taken:
            yield error("class-missing", f"Choose a class for {level}.", "classes", f"{field}.class")
        elif rung.class_level == 1 and (obstacle := class_obstacle(feats, rung, rung.taken)):
            yield error("class-barred", obstacle, "classes", f"{field}.class")
        if rung.has_increase and not rung.row.increase:
            yield error("increase-missing", f"Raise an attribute at {level}.", "classes", f"{field}.increase")
        if (feature := rung.pick_feature) and rung.row.pick not in (picks := open_picks(feats.ranks, rung)):
            if rung.row.pick:
                message = (
                    f"{pick_name(feats.ranks, rung.row.pick)} cannot be {level}'s {feature.name.lower()}."
                )
                yield error("pick-barred", message, "classes", f"{field}.pick")
            elif picks:
                message = f"Choose {level}'s {feature.name.lower()}."
                yield error("pick-missing", message, "classes", f"{field}.pick")
