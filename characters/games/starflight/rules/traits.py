"""Steps 3 and 4: hero points and traits, which together make the general pool."""

from collections.abc import Iterator
from dataclasses import dataclass

from characters.rules.figures import Figure, Term, counted, points
from characters.rules.findings import Finding, advice, error
from characters.rules.limits import Limits
from .build import TraitChoice
from .catalogue import MOST_PER_SIDE, CompulsoryTrait, Trait
from .draft import Draft

BEGINNER_HERO_POINTS = 50
LEAST_PER_SIDE = 5
ADVISED_COUNT_PER_SIDE = 5


@dataclass(frozen=True, slots=True)
class TakenTrait:
    choice: TraitChoice
    entry: Trait

    @property
    def is_complication(self) -> bool:
        return self.choice.points < 0

    @property
    def title(self) -> str:
        return f"{self.entry.name} ({self.choice.note})" if self.choice.note else self.entry.name


@dataclass(frozen=True, slots=True)
class Side:
    """The Talents or the Complications that count toward the limits."""

    name: str
    sizes: list[int]

    @property
    def total(self) -> int:
        return sum(self.sizes)


def taken_traits(draft: Draft) -> list[TakenTrait]:
    entries = draft.rulebook.catalogue.traits_by_key
    return [TakenTrait(choice, entries[choice.trait]) for choice in draft.build.traits]


def trait_terms(draft: Draft, figure_key: str) -> list[Term]:
    entries = draft.rulebook.catalogue.traits_by_key
    return [
        Term(f"{entries[choice.trait].name} trait", choice.points)
        for choice in draft.build.traits
        if figure_key in entries[choice.trait].adds_to
    ]


def sides(draft: Draft) -> tuple[Side, Side]:
    counted = [choice.points for choice in draft.build.traits if not choice.involuntary]
    return (
        Side("Talent", [size for size in counted if size > 0]),
        Side("Complication", [-size for size in counted if size < 0]),
    )


def general_pool(draft: Draft) -> Figure:
    talents, complications = sides(draft)
    terms = [
        Term("Hero points", draft.build.hero_points),
        Term("Paid by Complications", complications.total),
        Term("Cost of Talents", -talents.total),
    ]
    return Figure("General pool", terms)


def missing_compulsory_traits(draft: Draft) -> list[CompulsoryTrait]:
    def satisfies(choice: TraitChoice, needed: CompulsoryTrait) -> bool:
        large_enough = choice.points <= needed.points if needed.points < 0 else choice.points >= needed.points
        return choice.trait == needed.trait and large_enough and not choice.involuntary

    return [
        needed
        for needed in (draft.species.compulsory_traits if draft.species else ())
        if not any(satisfies(choice, needed) for choice in draft.build.traits)
    ]


def check_hero_level(draft: Draft, limits: Limits) -> Iterator[Finding]:
    claimed, granted = draft.build.hero_points, limits.hero_points
    where = ("hero-level", "hero_points")
    if claimed < 0:
        yield error("hero-points-negative", "Hero points cannot be negative.", *where)
    message = f"The build claims {counted(claimed, 'hero points')}, and the GM has granted {{granted}}."
    yield from limits.check_claim(claimed, "hero-points-over-grant", message, *where)
    if claimed > BEGINNER_HERO_POINTS and draft.build.kind == "pc":
        message = f"{claimed} hero points is more than the {BEGINNER_HERO_POINTS} advised for a beginning PC."
        yield advice("hero-points-high", message, *where)
    if granted is None and not limits.has_gm and claimed > 0:
        message = f"No GM has reviewed the {points(claimed)} of hero level. Show yours before you play."
        yield advice("hero-points-unreviewed", message, *where, needs_consent=True)


def check_traits(draft: Draft) -> Iterator[Finding]:
    for side in sides(draft):
        yield from _check_side(side, is_pc=draft.build.kind == "pc")
    yield from _check_each(taken_traits(draft))
    for needed in missing_compulsory_traits(draft):
        name = draft.rulebook.catalogue.traits_by_key[needed.trait].name
        message = f"This species must take {name} at {needed.points:+d}."
        yield error("compulsory-trait-missing", message, "traits", "traits")


def _check_side(side: Side, *, is_pc: bool) -> Iterator[Finding]:
    code = side.name.lower()
    where = ("traits", f"{code}s")
    if side.total < LEAST_PER_SIDE:
        yield error(f"{code}s-too-few", f"Take a {side.name} of at least {LEAST_PER_SIDE} points.", *where)
    elif max(side.sizes) < LEAST_PER_SIDE:
        message = f"One single {side.name} must be worth at least {LEAST_PER_SIDE} points."
        yield error(f"{code}s-all-small", message, *where)
    if side.total > MOST_PER_SIDE:
        message = f"{side.name}s total {side.total} points, and the limit is {MOST_PER_SIDE}."
        yield error(f"{code}s-too-many", message, *where)
    if is_pc and len(side.sizes) > ADVISED_COUNT_PER_SIDE:
        message = f"{len(side.sizes)} {side.name}s is a lot to play: a PC is advised to keep to five."
        yield advice(f"{code}s-crowded", message, *where)


def _check_each(traits: list[TakenTrait]) -> Iterator[Finding]:
    seen = set()
    for taken in traits:
        choice, entry = taken.choice, taken.entry
        where = ("traits", f"traits.{choice.id}.size")
        if not entry.minimum <= choice.points <= entry.maximum:
            yield error("trait-out-of-range", f"{entry.name} {_range_in_words(taken)}.", *where)
        if choice.involuntary and not taken.is_complication:
            message = f"{entry.name} is marked as acquired in play, which only a Complication can be."
            yield error("involuntary-talent", message, *where)
        may_repeat = entry.kind == "complication"
        identity = (entry.key, choice.note.casefold() if may_repeat else "")
        if identity in seen:
            cure = "Give each a different note." if may_repeat else "Keep one."
            yield error("trait-repeated", f"{entry.name} is taken twice. {cure}", *where)
        seen.add(identity)


def _range_in_words(taken: TakenTrait) -> str:
    entry = taken.entry
    return f"is {taken.choice.points:+d}, outside its range of {entry.minimum:+d} to {entry.maximum:+d}"
