"""The life stage, applied to the adult build."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import cast

from characters.rules.figures import Pool, Term, points
from characters.rules.findings import Finding, advice, error
from .build import Build
from .draft import Draft
from .groups import DISCIPLINES
from .skills import SKILL_CAP, AdultGroup, Slot
from .stages import ADULT, STAGES, LateStageKey, Stage, late_stages_reached


@dataclass(frozen=True, slots=True)
class Placement:
    """The points that one late stage takes from an Attribute, gives to one, or gives to the Disciplines."""

    stage: Stage
    key: str
    groups: list[AdultGroup]
    sign: int
    pool: Pool  # counted without its sign

    @property
    def name(self) -> str:
        return self.key.title()

    @property
    def field(self) -> str:
        return f"ageing.{self.stage.key}.{self.key}"

    @property
    def slots(self) -> list[Slot]:
        return [slot for group in self.groups for slot in group.slots]


def change_at(build: Build, stage: Stage, slot: Slot) -> int:
    key = cast(LateStageKey, stage.key)
    if slot.specialization:
        return slot.specialization.ageing.get(key, 0)
    return build.ageing.get(key, {}).get(slot.skill.key, 0)


def age_terms(build: Build, stage: Stage, group: AdultGroup) -> tuple[list[Term], list[list[Term]]]:
    """What age adds to a group's score, and to each of its slots."""
    score_terms: list[Term] = []
    slot_terms: list[list[Term]] = [[] for _ in group.slots]
    if stage is ADULT:
        return score_terms, slot_terms

    def apply(stage: Stage, score_change: int, slot_changes: list[int]) -> None:
        for terms, change in zip([score_terms, *slot_terms], [score_change, *slot_changes], strict=True):
            if change:
                terms.append(Term(stage.name, change))

    if stage.discipline_ceiling is not None and group.key in DISCIPLINES:
        excess_spent = max(group.pool.spent - stage.discipline_ceiling, 0)
        apply(stage, min(stage.discipline_ceiling - group.score.value, 0), _drain(group.slots, excess_spent))
    elif stage.is_young:
        change = stage.attribute_change(group.key)
        apply(stage, change, _drain(group.slots, -change))
    for late in late_stages_reached(stage):
        changes = [change_at(build, late, slot) for slot in group.slots]
        apply(late, sum(changes) if group.key in DISCIPLINES else late.attribute_change(group.key), changes)
    return score_terms, slot_terms


def _drain(slots: list[Slot], amount: int) -> list[int]:
    """Take a point at a time from the highest skill, the first listed on a tie."""
    levels = [slot.adult_points for slot in slots]
    # Skills come before specializations on a tie, and an empty specialization has nothing to lose.
    order = sorted(range(len(slots)), key=lambda index: slots[index].specialization is not None)
    while slots and amount > 0:
        candidates = [index for index in order if levels[index] > 0 or not slots[index].specialization]
        highest = max(levels[index] for index in candidates)
        for index in [index for index in candidates if levels[index] == highest][:amount]:
            levels[index] -= 1
            amount -= 1
    return [level - slot.adult_points for level, slot in zip(levels, slots, strict=True)]


def placements(draft: Draft, groups: Mapping[str, AdultGroup]) -> list[Placement]:
    found = []
    disciplines = [groups[key] for key in DISCIPLINES]
    for stage in late_stages_reached(draft.stage):
        changes = [(key, [group], stage.attribute_change(key)) for key, group in groups.items()]
        for key, members, change in [*changes, ("disciplines", disciplines, stage.discipline_gain)]:
            if change:
                sign = 1 if change > 0 else -1
                placed = sum(change_at(draft.build, stage, slot) for group in members for slot in group.slots)
                found.append(Placement(stage, key, members, sign, Pool(abs(change), sign * placed)))
    return found


def check_life_stage(draft: Draft) -> Iterator[Finding]:
    stage, species = STAGES[draft.build.life_stage], draft.species
    where = ("age", "life_stage")
    if species and species.synthetic:
        if stage.key != "adult":
            yield error("synthetic-aged", f"A synthetic is always an Adult, never {stage.name}.", *where)
    elif not draft.restrictions.allows_stage(stage.key):
        yield error("life-stage-not-allowed", f"The GM does not allow the {stage.name} life stage.", *where)
    if draft.stage.is_young and draft.build.kind == "pc":
        yield advice("pc-under-adult", "PCs are usually Adults or older.", *where)


def check_placements(build: Build, all_placements: list[Placement]) -> Iterator[Finding]:
    """Each stage is checked as it is reached, so a later stage cannot mend an earlier one."""
    levels: dict[str, int] = {}
    scores: dict[str, int] = {}
    for placement in all_placements:
        stage, left = placement.stage, placement.pool.left
        kind = "gain" if placement.sign > 0 else "loss"
        subject = f"{stage.name}: the {placement.name} {kind}"
        if left > 0:
            yield error("ageing-unplaced", f"{subject} has {points(left)} to place.", "age", placement.field)
        elif left < 0:
            yield error("ageing-overplaced", f"{subject} is {points(-left)} over.", "age", placement.field)

        for group in placement.groups:
            scores[group.key] = scores.get(group.key, group.score.value) + stage.attribute_change(group.key)
            for slot in group.slots:
                change = change_at(build, stage, slot)
                level = levels[slot.key] = levels.get(slot.key, slot.adult_points) + change
                if not change:
                    continue
                where = ("age", f"{placement.field}.{slot.key}")
                if change * placement.sign < 0:
                    verb = "lower" if change < 0 else "raise"
                    yield error("ageing-wrong-way", f"{subject} cannot {verb} {slot.name}.", *where)
                elif change > 0 and level > SKILL_CAP:
                    message = f"{stage.name}: {slot.name} reaches {level}, and no skill may pass {SKILL_CAP}."
                    yield error("ageing-over-cap", message, *where)
                elif change < 0 and level < 0 <= scores[group.key]:
                    message = f"{stage.name}: {slot.name} falls to {level} while {group.name} is not below 0."
                    yield error("ageing-negative-skill", message, *where)
