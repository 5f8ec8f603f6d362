"""Steps 5 and 6: where each group's starting points come from, and how rolls may be placed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from characters.rules.dice import Dice
from characters.rules.figures import Figure, Pool, Term, points
from characters.rules.findings import Finding, error
from .build import Build
from .catalogue import Species
from .draft import Draft
from .groups import DISCIPLINES, GROUPS_ROLLED_FOR, Purpose
from .traits import trait_terms

D10X10 = {
    "0-90": Dice("d10x10 (0-90)", 1, range(0, 100, 10)),
    "10-100": Dice("d10x10 (10-100)", 1, range(10, 110, 10)),
}
HIGHEST_START_FOR_AVERAGE = {0: 50, 10: 80}
COMMAND_TRAINING_MAXIMUM = 150
ANDROID_MENTAL_DICE = 10
POOL_PER_STATISTIC = 10
LABELS: dict[Purpose, str] = {
    "disciplines": "Discipline rolls",
    "physical": "Physical rolls",
    "mental": "Mental rolls",
}


@dataclass(frozen=True, slots=True)
class Allotment:
    """The start of one set of groups: rolls of `dice` to place or `fixed` values, and a pool to add."""

    purpose: Purpose
    dice: Dice | None = None
    fixed: dict[str, int] = field(default_factory=dict)
    pool_size: int = 0
    doubled: bool = False

    @property
    def groups(self) -> tuple[str, ...]:
        return GROUPS_ROLLED_FOR[self.purpose]

    @property
    def label(self) -> str:
        return LABELS[self.purpose]

    @property
    def step(self) -> str:
        return "disciplines" if self.purpose == "disciplines" else "attributes"

    def start(self, build: Build, group: str) -> int:
        return build.assigned.get(group, 0) if self.dice else self.fixed[group]

    def start_terms(self, build: Build, group: str) -> list[Term]:
        start = self.start(build, group)
        terms = [Term("Assigned roll" if self.dice else "Species value", start)]
        if self.doubled:
            terms.append(Term("Doubled for a synthetic", start))
        if self.purpose != "disciplines" and (added := build.attribute_pool.get(group)):
            terms.append(Term(f"{self.purpose.title()} pool", added))
        return terms

    def pool(self, build: Build) -> Pool:
        return Pool(self.pool_size, sum(build.attribute_pool.get(group, 0) for group in self.groups))


def allotments(draft: Draft) -> dict[Purpose, Allotment]:
    """What this species gets under these options. Nothing is known until there is a species."""
    if not (species := draft.species):
        return {}
    if species.synthetic or draft.build.discipline_method == "average":
        found = [Allotment("disciplines", fixed={group: species.average(group) for group in DISCIPLINES})]
    else:
        found = [Allotment("disciplines", D10X10[draft.rulebook.options.d10x10])]
    if draft.rulebook.has_attributes:
        found.append(_rolled_with_pool("physical", species.durability, doubled=species.synthetic))
        if species.android:
            found.append(Allotment("mental", Dice.plain(ANDROID_MENTAL_DICE, 10)))
        else:
            found.append(_rolled_with_pool("mental", species.learning_rate))
    return {allotment.purpose: allotment for allotment in found}


@lru_cache
def _rolled_with_pool(purpose: Purpose, statistic: int, *, doubled: bool = False) -> Allotment:
    return Allotment(
        purpose, Dice.plain(statistic, 10), pool_size=POOL_PER_STATISTIC * statistic, doubled=doubled
    )


def highest_start(species: Species, group: str) -> int | None:
    """The largest roll that may be placed on a group, where there is a limit."""
    aptitude = species.disciplines.get(group)
    return HIGHEST_START_FOR_AVERAGE.get(aptitude.average) if aptitude else None


def has_no_legal_placement(species: Species, rolls: Sequence[int]) -> bool:
    """The tightest limit needs the lowest roll, the next tightest the next, and so on."""
    limits = sorted(limit for group in DISCIPLINES if (limit := highest_start(species, group)) is not None)
    return len(rolls) == len(DISCIPLINES) and any(
        roll > limit for roll, limit in zip(sorted(rolls), limits, strict=False)
    )


def training_maximum(draft: Draft, species: Species, discipline: str, start: int) -> Figure:
    if aptitude := species.disciplines.get(discipline):
        terms = [
            Term(f"{species.name} maximum", aptitude.maximum),
            Term(f"{species.name} average", aptitude.average),
            Term("Starting value", -start),
            *trait_terms(draft, f"training_max.{discipline}"),
        ]
    else:
        terms = [Term("The same for everyone", COMMAND_TRAINING_MAXIMUM)]
    label = f"{discipline.title()} training maximum"
    return Figure(label, terms, abbreviation=label)


def check_allotment(build: Build, species: Species, allotment: Allotment) -> Iterator[Finding]:
    if allotment.dice:
        yield from _check_rolls(build, species, allotment, allotment.dice)
    if allotment.purpose != "disciplines":
        yield from _check_pool(build, allotment)


def _check_rolls(build: Build, species: Species, allotment: Allotment, dice: Dice) -> Iterator[Finding]:
    step, field, name = allotment.step, f"rolls.{allotment.purpose}", allotment.label
    rolls = build.rolls.get(allotment.purpose, [])
    if not rolls:
        yield error("rolls-missing", f"{name} have not been made yet.", step, field)
        return
    if len(rolls) != len(allotment.groups):
        message = f"{name}: there are {len(rolls)}, and there should be {len(allotment.groups)}."
        yield error("rolls-miscounted", message, step, field)
    possible = dice.totals
    for roll in sorted({roll for roll in rolls if roll not in possible}):
        yield error("roll-impossible", f"{name}: {dice} cannot show {roll}.", step, field)
    if allotment.purpose == "disciplines" and has_no_legal_placement(species, rolls):
        message = (
            f"These rolls are too high for the {species.name} limits, however you place them. "
            "Take the averages, or a free reroll."
        )
        yield error("no-legal-placement", message, step, field)

    placed = {group: build.assigned[group] for group in allotment.groups if group in build.assigned}
    values = list(placed.values())
    if strays := [value for value in dict.fromkeys(values) if values.count(value) > rolls.count(value)]:
        message = f"{name}: {', '.join(map(str, strays))} is placed more often than it was rolled."
        yield error("assigned-not-rolled", message, step, field)
    if empty := [group for group in allotment.groups if group not in placed]:
        message = f"Place a roll on {', '.join(group.title() for group in empty)}."
        yield error("roll-unplaced", message, step, f"assigned.{empty[0]}")
    for group, value in placed.items():
        limit = highest_start(species, group)
        if limit is not None and value > limit:
            message = f"{group.title()} starts at {value}, and the {species.name} limit is {limit}."
            yield error("start-too-high", message, step, f"assigned.{group}")


def _check_pool(build: Build, allotment: Allotment) -> Iterator[Finding]:
    for group in allotment.groups:
        if build.attribute_pool.get(group, 0) < 0:
            message = f"{group.title()} cannot take negative points from its pool."
            yield error("attribute-pool-negative", message, "attributes", f"attribute_pool.{group}")
    name, field = f"The {allotment.purpose} pool", f"pool.{allotment.purpose}"
    left = allotment.pool(build).left
    if left > 0:
        yield error(
            "attribute-pool-unspent", f"{name} has {points(left)} left to place.", "attributes", field
        )
    elif left < 0:
        yield error("attribute-pool-overspent", f"{name} is {points(-left)} over.", "attributes", field)
