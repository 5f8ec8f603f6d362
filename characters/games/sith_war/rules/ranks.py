"""Skill points and the ranks that they buy, level by level. Ranks are counted in halves."""

from collections import Counter
from typing import NamedTuple

from characters.rules.figures import Figure, Pool, Term
from .career import Career, Rung
from .catalogue import Skill
from .terms import TOP_LEVEL

MASTERY_RANKS = 4


class Study(NamedTuple):
    """What points are put into: a skill, or one field of it."""

    key: str
    skill: Skill
    subject: str = ""

    @property
    def name(self) -> str:
        return f"{self.skill.name} ({self.subject})" if self.subject else self.skill.name

    @property
    def takes_points(self) -> bool:
        return bool(self.subject) or not self.skill.has_subjects


def in_ranks(halves: int) -> str:
    return f"{halves // 2 or ''}½" if halves % 2 else str(halves // 2)


class Ranks:
    def __init__(self, career: Career) -> None:
        self.career = career
        self.studies: dict[str, Study] = {}
        for skill in career.draft.catalogue.skills:
            self.studies[skill.key] = Study(skill.key, skill)
            for each in career.build.subjects:
                if each.skill == skill.key:
                    self.studies[each.key] = Study(each.key, skill, each.name)
        self._after: list[Counter[str]] = [Counter()]
        for rung in career.rungs:
            halves = self._after[-1].copy()
            for study, spent in self.spending(rung):
                halves[study.key] += spent * self.halves_a_point(study, rung)
            if mastered := rung.picked("instant-mastery"):
                halves[mastered] += 2 * MASTERY_RANKS
            self._after.append(halves)

    def spending(self, rung: Rung) -> list[tuple[Study, int]]:
        spent = rung.row.skills.items()
        return [(self.studies[key], points) for key, points in spent if points and key in self.studies]

    def halves(self, key: str, level: int = TOP_LEVEL) -> int:
        return self._after[min(level, len(self.career.rungs))][key]

    def is_class_skill(self, study: Study, rung: Rung) -> bool:
        """For the class taken at that level. A Force skill is one for any class, given its feat."""
        if study.skill.feat or not rung.taken:
            return bool(study.skill.feat)
        return study.skill.key in rung.taken.skills or any(
            earlier.taken is rung.taken and earlier.picked("class-skill") == study.skill.key
            for earlier in self.career.rungs[: rung.number]
        )

    def halves_a_point(self, study: Study, rung: Rung) -> int:
        return 2 if self.is_class_skill(study, rung) else 1

    def cap(self, study: Study, level: int) -> int:
        is_held = any(self.is_class_skill(study, rung) for rung in self.career.rungs[:level])
        return (level + 3) * (2 if is_held else 1)

    def room(self, study: Study, rung: Rung) -> int:
        """How many more points fit at this level, without breaking a later one."""
        later = self.career.rungs[rung.number :]
        if not study.takes_points or any(each.picked("instant-mastery") == study.key for each in later):
            return 0
        levels = [rung.number, *(each.number for each in later if each.row.skills.get(study.key))]
        halves = min(self.cap(study, level) - self.halves(study.key, level) for level in levels)
        return halves // self.halves_a_point(study, rung)

    def allowance(self, rung: Rung) -> Figure:
        terms, species = [], self.career.species
        if rung.taken:
            times, label = (4, " × 4") if rung.number == 1 else (1, "")
            figure, intelligence = rung.taken.skill_points, self.career.modifier("intelligence", rung.number)
            terms = [
                Term(f"{rung.taken.name}{label}", figure * times),
                Term(f"Intelligence{label}", intelligence.value * times),
            ]
            if (short := 1 - figure - intelligence.value) > 0:
                terms.append(Term(f"At least 1{label}", short * times))
            if species and species.adaptable:
                terms.append(Term(species.name, times))
        return Figure(f"Skill points at level {rung.number}", terms)

    def pool(self, rung: Rung) -> Pool:
        spent = sum(points for _, points in self.spending(rung)) + rung.row.language_points
        return Pool(self.allowance(rung).value, spent)
