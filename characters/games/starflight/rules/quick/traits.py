"""Taking the traits that a build still lacks."""

from collections.abc import Sequence
from random import Random

from characters.rules.catalogue import offered
from characters.rules.schema import number_rows
from ..allotments import allotments
from ..build import MAX_TRAITS, TraitChoice
from ..catalogue import MOST_PER_SIDE, Role, Trait
from ..draft import Draft
from ..equipment import money
from ..traits import LEAST_PER_SIDE, Side, general_pool, missing_compulsory_traits, sides
from .description import trait_note
from .losses import spare_points
from .roles import groups_of

SIDE_TOTALS = (10, 15, 15, 20, 25)
TRAIT_SIZES = (5, 10, 10, 15)


def fill_traits(draft: Draft, role: Role, generator: Random) -> None:
    """Traits are added only while a side is short, or the general pool cannot match what is spent from it.

    Left to itself, it makes the two sides cancel out.
    """
    rows = draft.build.traits
    for needed in missing_compulsory_traits(draft):
        if len(rows) < MAX_TRAITS and all(row.trait != needed.trait for row in rows):
            rows.append(TraitChoice(trait=needed.trait, points=needed.points))
    talents, complications = sides(draft)
    if _has_a_short_side(draft) or not _pool_fits(draft):
        talent_total, complication_total = _totals(draft, talents, complications, generator)
        _take(draft, 1, talent_total, role.talents, generator)
        # A trait's range may have forced a larger Talent than was asked for.
        complication_total += max(sides(draft)[0].total - talent_total, 0)
        _take(draft, -1, complication_total, role.complications, generator)
    number_rows(rows)


def is_short_of_traits(draft: Draft) -> bool:
    return _has_a_short_side(draft) or bool(missing_compulsory_traits(draft))


def _has_a_short_side(draft: Draft) -> bool:
    return any(_least(side) > side.total for side in sides(draft))


def _least(side: Side) -> int:
    """The smallest legal total that a side can reach by adding to it."""
    return side.total + (LEAST_PER_SIDE if max(side.sizes, default=0) < LEAST_PER_SIDE else 0)


def _pool_fits(draft: Draft) -> bool:
    size, spent = general_pool(draft).value, _spent_from_general_pool(draft)
    return size >= _least_pool(draft, spent) and not size > spent < 0


def _least_pool(draft: Draft, spent: int) -> int:
    """What is spent from the general pool, or else the deepest deficit that unspent points can pay."""
    if spent > 0:
        return spent
    groups = groups_of(draft)
    if set(_started_groups(draft)) != set(groups):
        return min(spent, -MOST_PER_SIDE)  # rolls still to be placed will pay
    return spent - sum(max(spare_points(draft, group), 0) for group in groups.values())


def _totals(draft: Draft, talents: Side, complications: Side, generator: Random) -> tuple[int, int]:
    """What each side should come to, so that the general pool covers what is already spent from it."""
    usual = generator.choice(SIDE_TOTALS)
    talent_total, complication_total = _least(talents), _least(complications)
    hero_points, spent = max(draft.build.hero_points, 0), _spent_from_general_pool(draft)
    if spent < 0:  # a deficit, part paid
        talent_total = max(talent_total, hero_points + complication_total - spent)
        return talent_total, max(complication_total, talent_total - hero_points + _least_pool(draft, spent))
    spare = hero_points - spent
    complications_are_open = complication_total > complications.total
    if talent_total > talents.total:
        affordable = spare + (MOST_PER_SIDE if complications_are_open else complication_total)
        talent_total = max(talent_total, min(usual, affordable))
    if complications_are_open:
        complication_total = max(complication_total, min(usual, talent_total))
    if complications_are_open or spent:
        complication_total = max(complication_total, talent_total - spare)
    return talent_total, max(complication_total, talent_total - hero_points + _least_pool(draft, spent))


def _spent_from_general_pool(draft: Draft) -> int:
    """What is placed, and what the skills of groups with a known start spend beyond their scores."""
    build, groups = draft.build, groups_of(draft)
    placed = sum(build.general_pool.get(key, 0) for key in groups)
    started = _started_groups(draft)
    return (
        placed if placed < 0 else placed + sum(max(-spare_points(draft, groups[key]), 0) for key in started)
    )


def _started_groups(draft: Draft) -> list[str]:
    return [
        key
        for each in allotments(draft).values()
        for key in each.groups
        if each.fixed or key in draft.build.assigned
    ]


def _take(draft: Draft, sign: int, total: int, favourites: Sequence[str], generator: Random) -> None:
    rows, balance = draft.build.traits, money(draft).value // 100
    candidates = _candidates(draft, sign, favourites, generator)
    if sign > 0 and balance < 0:  # the kit is already bought, and only a trait can pay for it
        candidates.sort(key=lambda trait: "money" not in trait.adds_to)
    for trait in candidates:
        side = sides(draft)[0 if sign > 0 else 1]
        short = min(max(total, _least(side)), MOST_PER_SIDE) - side.total
        if short <= 0 or len(rows) >= MAX_TRAITS:
            return
        smallest, largest = sorted((sign * trait.minimum, sign * trait.maximum))
        smallest = max(smallest, _least(side) - side.total, 1)
        largest = min(largest, MOST_PER_SIDE - side.total)
        size = min(max(generator.choice(TRAIT_SIZES), short // 10 * 5), short)
        if "money" in trait.adds_to:
            size, largest = (max(size, -balance), largest) if sign > 0 else (size, min(largest, balance))
        if smallest <= largest:
            points = sign * max(smallest, min(size, largest))
            rows.append(TraitChoice(trait=trait.key, points=points, note=trait_note(trait, generator)))
            balance += points if "money" in trait.adds_to else 0


def _candidates(draft: Draft, sign: int, favourites: Sequence[str], generator: Random) -> list[Trait]:
    """The role's own traits, the earlier more likely to lead, and then the rest at random."""
    taken = {row.trait for row in draft.build.traits}

    def order(trait: Trait) -> tuple[bool, float]:
        rank = favourites.index(trait.key) + 1 if trait.key in favourites else 0
        return not rank, generator.random() * (rank or 1)

    return sorted(
        (
            trait
            for trait in offered(draft.rulebook.catalogue.traits)
            if trait.key not in taken and max(sign * trait.minimum, sign * trait.maximum) > 0
        ),
        key=order,
    )
