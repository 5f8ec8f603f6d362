"""Step 7: the general pool goes into the groups, and each group's score into its skills."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from characters.rules.figures import Figure, Pool, Term, points
from characters.rules.findings import Finding, advice, error
from .allotments import Allotment
from .build import Specialization
from .catalogue import Skill
from .draft import Draft
from .groups import Purpose

SKILL_CAP = 100


@dataclass(slots=True)
class Slot:
    """Somewhere to put a group's points: a skill, or one of its specializations."""

    key: str
    name: str
    skill: Skill
    adult_points: int
    specialization: Specialization | None = None


@dataclass(slots=True)
class AdultGroup:
    """A Discipline or Attribute as built, before the life stage applies."""

    key: str
    name: str
    score: Figure
    slots: list[Slot]

    @property
    def pool(self) -> Pool:
        return Pool(self.score.value, sum([slot.adult_points for slot in self.slots]))

    @property
    def capacity(self) -> int:
        return SKILL_CAP * len(self.slots)


def adult_groups(draft: Draft, allotments: Mapping[Purpose, Allotment]) -> dict[str, AdultGroup]:
    build = draft.build
    allotment_of = {group: allotment for allotment in allotments.values() for group in allotment.groups}
    spent, specialized = build.skills, {each.skill for each in build.specializations}
    groups = {}
    for key, skills in draft.rulebook.skills_by_group.items():
        terms = allotment_of[key].start_terms(build, key) if key in allotment_of else []
        if added := build.general_pool.get(key):
            terms.append(Term("General pool", added))
        slots = []
        for skill in skills:
            slots.append(slot := Slot(skill.key, skill.name, skill, spent.get(skill.key, 0)))
            if slot.key in specialized:
                slots += [
                    Slot(f"{slot.key}.{each.id}", f"{slot.name} ({each.name})", skill, each.points, each)
                    for each in build.specializations
                    if each.skill == slot.key
                ]
        name = key.title()
        groups[key] = AdultGroup(key, name, Figure(f"{name} score", terms), slots)
    return groups


def check_general_pool(draft: Draft, pool: Pool, groups: Mapping[str, AdultGroup]) -> Iterator[Finding]:
    where = ("skills", "pool.general")
    is_deficit = pool.size < 0
    left = -pool.left if is_deficit else pool.left
    if left > 0:
        task = "still to pay" if is_deficit else "left to place"
        yield error("general-pool-unspent", f"The general pool has {points(left)} {task}.", *where)
    elif left < 0:
        yield error("general-pool-overspent", f"The general pool is {points(-left)} over.", *where)

    for key, group in groups.items():
        added = draft.build.general_pool.get(key, 0)
        if added > 0 and is_deficit:
            message = f"The general pool is in deficit, so it cannot add to {group.name}."
            yield error("general-pool-wrong-way", message, *where)
        elif added < 0 and not is_deficit:
            message = f"The general pool has no deficit, so nothing may be taken from {group.name}."
            yield error("general-pool-wrong-way", message, *where)
        if group.score.value < 0:
            yield error(
                "score-negative", f"{group.name} is {group.score}, and no score may go below 0.", *where
            )

    room = sum(group.capacity - group.score.value for group in groups.values())
    if pool.left > max(room, 0):
        message = (
            f"With no skill above {SKILL_CAP}, there is room for {max(room, 0)} of the general pool's "
            f"{points(pool.left)}. Add specializations, which hold {SKILL_CAP} each, or lower the hero level."
        )
        yield advice("general-pool-too-large", message, *where)


def check_group(group: AdultGroup) -> Iterator[Finding]:
    where = ("skills", f"group.{group.key}")
    left = group.pool.left
    if left > 0:
        yield error("skills-unspent", f"{group.name} has {points(left)} left to spend.", *where)
    elif left < 0:
        yield error("skills-overspent", f"{group.name} is {points(-left)} over its score.", *where)
    if group.score.value > group.capacity:
        message = (
            f"{group.name} has {points(group.score.value)}, but its skills hold only {group.capacity}. "
            f"Add a specialization, which holds {SKILL_CAP} more, or move points to another group."
        )
        yield advice("group-too-large", message, *where)
    for slot in group.slots:
        if slot.adult_points > SKILL_CAP:
            message = f"{slot.name} is {slot.adult_points}, and no skill may pass {SKILL_CAP}."
            yield error("skill-over-cap", message, "skills", f"skills.{slot.key}")
        elif slot.adult_points < 0:
            yield error("skill-negative", f"{slot.name} cannot be negative.", "skills", f"skills.{slot.key}")


def check_specializations(draft: Draft) -> Iterator[Finding]:
    seen = set()
    for each in draft.build.specializations:
        identity = (each.skill, each.name.casefold())
        if identity in seen:
            message = f"The specialization {each.name} is taken twice. Keep one."
            yield error("specialization-repeated", message, "skills", f"skills.{each.skill}.{each.id}")
        seen.add(identity)
