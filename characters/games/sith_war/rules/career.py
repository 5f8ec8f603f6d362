"""A character level by level: attribute scores, classes and class features, as they stood at each."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from characters.rules.figures import Figure, Pool, Term, points
from characters.rules.findings import Finding, advice, error
from .build import Build, Level
from .catalogue import CharacterClass, Feature
from .draft import Draft
from .terms import ATTRIBUTES, TOP_LEVEL, modifier_of

ATTRIBUTE_POINTS = 26
COSTS = dict(zip(range(9, 19), (0, 1, 2, 3, 4, 5, 7, 9, 12, 15), strict=True))
LOWEST, HIGHEST = min(COSTS), max(COSTS)
PICK_KINDS = ("class-skill", "instant-mastery", "tech-specialty")


def bought(build: Build, attribute: str) -> int:
    return build.attributes.get(attribute, LOWEST)


def cost_of(score: int) -> int:
    """A score out of range is an error of its own, and costs what the nearest legal one does."""
    return COSTS[max(LOWEST, min(score, HIGHEST))]


def attribute_pool(build: Build) -> Pool:
    return Pool(ATTRIBUTE_POINTS, sum(cost_of(bought(build, key)) for key in ATTRIBUTES))


def check_attributes(build: Build) -> Iterator[Finding]:
    for key in ATTRIBUTES:
        if (score := bought(build, key)) not in COSTS:
            message = f"{key.title()} is bought from {LOWEST} to {HIGHEST}, and this is {score}."
            yield error("attribute-out-of-range", message, "attributes", f"attributes.{key}")
    left = attribute_pool(build).left
    if left < 0:
        message = f"The attributes cost {points(-left)} more than the {ATTRIBUTE_POINTS} you have."
        yield error("attributes-overspent", message, "attributes", "attributes")
    elif left:
        yield advice("attributes-unspent", f"Attributes: {points(left)} left.", "attributes", "attributes")


@dataclass(frozen=True)
class Rung:
    """One character level."""

    number: int
    row: Level
    taken: CharacterClass | None
    class_level: int
    features: list[Feature]

    @property
    def field(self) -> str:
        return f"levels.{self.number}"

    @property
    def title(self) -> str:
        return f"{self.taken.name} {self.class_level}" if self.taken else ""

    @property
    def has_increase(self) -> bool:
        return self.number % 4 == 0

    @property
    def pick_feature(self) -> Feature | None:
        return next((feature for feature in self.features if feature.kind in PICK_KINDS), None)

    def picked(self, kind: str) -> str | None:
        return self.row.pick if self.pick_feature and self.pick_feature.kind == kind else None


class Career:
    """Wherever a method takes `level`, it answers for the character as of that level."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self.build, self.species = draft, draft.build, draft.species
        self.rungs: list[Rung] = []
        counts: Counter[str | None] = Counter()
        for number, row in enumerate(self.build.levels, 1):
            taken = draft.catalogue.by_key("classes").get(row.class_key or "")
            counts[row.class_key] += 1
            reached = counts[row.class_key]
            features = [each for each in taken.features if each.level == reached] if taken else []
            self.rungs.append(Rung(number, row, taken, reached, features))

    def score(self, attribute: str, level: int = TOP_LEVEL) -> Figure:
        terms = [Term("Bought", bought(self.build, attribute))]
        if self.species and (change := self.species.attributes.get(attribute)):
            terms.append(Term(self.species.name, change))
        terms += [
            Term(f"Level {rung.number}", 1)
            for rung in self.rungs[:level]
            if rung.has_increase and rung.row.increase == attribute
        ]
        return Figure(attribute.title(), terms, abbreviation=ATTRIBUTES[attribute])

    def modifier(self, attribute: str, level: int = TOP_LEVEL) -> Term:
        return Term(attribute.title(), modifier_of(self.score(attribute, level).value))

    def classes(self, level: int = TOP_LEVEL) -> list[tuple[CharacterClass, int]]:
        held = {rung.taken.key: (rung.taken, rung.class_level) for rung in self.rungs[:level] if rung.taken}
        return list(held.values())

    def column(self, name: str, level: int = TOP_LEVEL) -> list[Term]:
        """Each class's figure from one column of its level table."""
        return [Term(f"{each.name} {count}", each.at(name, count)) for each, count in self.classes(level)]

    def force_level(self, level: int = TOP_LEVEL) -> int:
        return sum(count for each, count in self.classes(level) if each.tradition != "none")

    def jedi_level(self, level: int = TOP_LEVEL) -> int:
        return sum(count for each, count in self.classes(level) if each.tradition == "jedi")

    def features(self) -> list[Feature]:
        """Of those that share a name, the one from the highest class level."""
        every = sorted((each for rung in self.rungs for each in rung.features), key=lambda each: each.level)
        return list({feature.name: feature for feature in every}.values())

    @property
    def classes_in_words(self) -> str:
        return " / ".join(f"{each.name} {count}" for each, count in self.classes())
