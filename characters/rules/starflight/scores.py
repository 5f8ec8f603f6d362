"""Groups and skills as they are played: after age, with their modifiers and check bonuses."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from characters.rules.figures import Figure, Notation, Term
from characters.rules.starflight.ageing import age_terms
from characters.rules.starflight.build import Draft
from characters.rules.starflight.groups import DISCIPLINES
from characters.rules.starflight.skills import AdultGroup, Slot

POINTS_PER_MODIFIER = 10


@dataclass(slots=True)
class SkillLine:
    slot: Slot
    points: int
    check: Figure


@dataclass(slots=True)
class Group:
    adult: AdultGroup
    score: Figure
    modifier: Figure
    lines: list[SkillLine]
    training_maximum: Figure | None = None

    @property
    def key(self) -> str:
        return self.adult.key

    @property
    def name(self) -> str:
        return self.adult.name

    @property
    def is_discipline(self) -> bool:
        return self.key in DISCIPLINES

    @property
    def modifier_term(self) -> Term:
        return self.modifier.terms[0]


def played_groups(draft: Draft, adults: Mapping[str, AdultGroup]) -> dict[str, Group]:
    groups = {key: _played(draft, adult) for key, adult in adults.items()}
    lines = [line for group in groups.values() for line in group.lines]
    for target, term in boosts(lines):
        for line in lines:
            if line.slot.skill.key == target:
                line.check = Figure(line.check.label, [*line.check.terms, term], Notation.SIGNED)
    return groups


def _played(draft: Draft, adult: AdultGroup) -> Group:
    score_by_age, slots_by_age = age_terms(draft, adult)
    score = Figure(adult.score.label, adult.score.terms + score_by_age)
    tenth = Term(f"{adult.name} {score} ÷ {POINTS_PER_MODIFIER}", score.value // POINTS_PER_MODIFIER)
    lines = []
    skill_terms: list[Term] = []
    for slot, by_age in zip(adult.slots, slots_by_age, strict=True):
        if slot.specialization:  # follows its skill, and adds to it
            terms = [*skill_terms, Term(slot.specialization.name, slot.adult_points), *by_age]
        else:
            terms = skill_terms = [Term("Skill points", slot.adult_points), *by_age]
        points = slot.adult_points + sum([term.value for term in by_age])
        lines.append(SkillLine(slot, points, Figure(f"{slot.name} check", [*terms, tenth], Notation.SIGNED)))
    return Group(adult, score, Figure(f"{adult.name} modifier", [tenth], Notation.SIGNED), lines)


def boosts(lines: list[SkillLine]) -> Iterator[tuple[str, Term]]:
    """What skills lend to other figures: 1 for each full 10 points, and nothing when negative."""
    for line in lines:
        skill = line.slot.skill
        if skill.boosts and not line.slot.specialization and line.points >= POINTS_PER_MODIFIER:
            label = f"{skill.name} {line.points} ÷ {POINTS_PER_MODIFIER}"
            yield skill.boosts, Term(label, line.points // POINTS_PER_MODIFIER)
