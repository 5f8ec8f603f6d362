"""Skill checks, and what is wrong with the points behind them."""

from collections.abc import Iterator
from typing import NamedTuple

from characters.rules.figures import Figure, Notation, Term, points
from characters.rules.findings import Finding, error
from .career import Rung
from .catalogue import Gear, SkillBonus
from .feats import Feats
from .picks import SPECIALTIES, SPECIALTY_OF_SKILL, specialties
from .ranks import Study, in_ranks
from .terms import ATTRIBUTES, TOP_LEVEL


class SkillLine(NamedTuple):
    study: Study
    halves: int
    check: Figure
    is_open: bool  # a Force skill is closed without its feat

    @property
    def ranks(self) -> str:
        return in_ranks(self.halves) if self.halves else ""

    @property
    def attribute(self) -> str:
        return ATTRIBUTES[self.study.skill.attribute]

    @property
    def is_usable(self) -> bool:
        return self.is_open and bool(self.halves or not self.study.skill.trained_only)


def is_open(feats: Feats, study: Study, level: int = TOP_LEVEL) -> bool:
    return not study.skill.feat or feats.has(study.skill.feat, level=level)


def skill_lines(feats: Feats, armor: Gear | None) -> dict[str, SkillLine]:
    career, ranks, lines = feats.career, feats.ranks, {}
    modifiers = {key: career.modifier(key) for key in ATTRIBUTES}
    boons = [(name, bonus) for name, boon in feats.boons() for bonus in boon.skills]
    features, specialized = career.features(), specialties(career)
    for key, study in ranks.studies.items():
        skill, halves = study.skill, ranks.halves(key)
        terms = [Term("Ranks", halves // 2), modifiers[skill.attribute]]
        terms += [Term(name, bonus.bonus) for name, bonus in boons if _applies(feats, bonus, study)]
        terms += feats.chosen_bonuses("skill", key)
        terms += [Term(each.name, each.bonus) for each in features if each.skill == skill.key]
        if (specialty := SPECIALTY_OF_SKILL.get(key, "")) in specialized:
            terms.append(Term(SPECIALTIES[specialty], specialized[specialty]))
        if armor and armor.check_penalty and skill.armor_penalty:
            terms.append(Term(armor.name, -armor.check_penalty))
        lines[key] = SkillLine(
            study, halves, Figure(study.name, terms, Notation.SIGNED), is_open(feats, study)
        )
    return lines


def _applies(feats: Feats, bonus: SkillBonus, study: Study) -> bool:
    """On a skill with fields, a bonus that names none goes to the first."""
    if bonus.skill != study.skill.key:
        return False
    if bonus.subject:
        return bonus.subject.casefold() == study.subject.casefold()
    subjects = (each.key for each in feats.career.build.subjects if each.skill == bonus.skill)
    return study.key == next(subjects, bonus.skill)


def check_skills(feats: Feats, rung: Rung) -> Iterator[Finding]:
    ranks, level, where = feats.ranks, rung.number, ("skills", f"{rung.field}.skills")
    left = ranks.pool(rung).left
    if left > 0:
        yield error("skills-unspent", f"Level {level} skills: {points(left)} left to spend.", *where)
    elif left:
        yield error("skills-overspent", f"Level {level} skills: {points(-left)} too many.", *where)
    for study, _ in ranks.spending(rung):
        if not is_open(feats, study, level):
            feat = feats.by_key[study.skill.feat or ""]
            yield error("skill-closed", f"{study.name} needs the {feat.name} feat by level {level}.", *where)
        if not study.takes_points:
            yield error("skill-needs-field", f"Level {level}'s points in {study.name} need a field.", *where)
        if (halves := ranks.halves(study.key, level)) > (cap := ranks.cap(study, level)):
            message = (
                f"{study.name} has {in_ranks(halves)} ranks at level {level}, and the cap is {in_ranks(cap)}."
            )
            yield error("skill-over-cap", message, *where)
