"""Groups and skills as they are played: after age, with their modifiers and check bonuses."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from characters.rules.figures import Figure, Notation, Term, total_of
from .ageing import age_terms
from .build import Build
from .draft import Draft
from .groups import DISCIPLINES
from .skills import AdultGroup, Slot
from .stages import Stage

POINTS_PER_MODIFIER = 10

Gains = Mapping[str, list[Term]]  # what play has added to a slot, by its key


@dataclass(slots=True)
class SkillLine:
    slot: Slot
    points: int
    check: Figure
    drained: int = 0  # by youth

    @property
    def lasting_points(self) -> int:
        """What the cap applies to: youth's drain will lift one day."""
        return self.points + self.drained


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
    def lines_in_use(self) -> list[SkillLine]:
        """Less any retired skill that holds no points, in itself or in a specialization."""
        held = {line.slot.skill.key for line in self.lines if line.lasting_points or line.points}
        return [line for line in self.lines if not line.slot.skill.retired or line.slot.skill.key in held]

    @property
    def modifier_term(self) -> Term:
        return self.modifier.terms[0]


def played_groups(draft: Draft, adults: Mapping[str, AdultGroup], gains: Gains) -> dict[str, Group]:
    build, stage = draft.build, draft.stage
    groups = {key: _played(build, stage, adult, gains) for key, adult in adults.items()}
    lines = [line for group in groups.values() for line in group.lines]
    for target, term in boosts(lines):
        for line in lines:
            if line.slot.skill.key == target:
                line.check = Figure(line.check.label, [*line.check.terms, term], Notation.SIGNED)
    return groups


def _played(build: Build, stage: Stage, adult: AdultGroup, gains: Gains) -> Group:
    score_by_age, slots_by_age = age_terms(build, stage, adult)
    in_play: dict[str, int] = {}
    for slot in adult.slots:
        for label, value in gains.get(slot.key, ()):
            in_play[label] = in_play.get(label, 0) + value
    score = Figure(adult.score.label, [*adult.score.terms, *score_by_age, *map(Term._make, in_play.items())])
    tenth = Term(f"{adult.name} {score.value} ÷ {POINTS_PER_MODIFIER}", score.value // POINTS_PER_MODIFIER)
    lines, is_young, signed = [], stage.is_young, Notation.SIGNED
    skill_terms: list[Term] = []
    for slot, by_age in zip(adult.slots, slots_by_age, strict=True):
        changes = [*by_age, *gains.get(slot.key, ())]
        if slot.specialization:  # follows its skill, and adds to it
            terms = [*skill_terms, Term(slot.specialization.name, slot.adult_points), *changes]
        else:
            terms = skill_terms = [Term("Skill points", slot.adult_points), *changes]
        points = slot.adult_points + total_of(changes)
        drained = -total_of(by_age) if is_young else 0
        lines.append(SkillLine(slot, points, Figure(f"{slot.name} check", [*terms, tenth], signed), drained))
    return Group(adult, score, Figure(f"{adult.name} modifier", [tenth], signed), lines)


def boosts(lines: list[SkillLine]) -> Iterator[tuple[str, Term]]:
    """What skills lend to other figures: 1 for each full 10 points, and nothing when negative."""
    for line in lines:
        skill = line.slot.skill
        if skill.boosts and not line.slot.specialization and line.points >= POINTS_PER_MODIFIER:
            label = f"{skill.name} {line.points} ÷ {POINTS_PER_MODIFIER}"
            yield skill.boosts, Term(label, line.points // POINTS_PER_MODIFIER)
