"""For each broken rule, the smallest change to the player's own choices that meets it."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import permutations
from random import Random

from characters.rules.findings import Finding
from characters.rules.limits import Limits
from characters.rules.splitting import split_by_weight
from ..ageing import change_at, placements
from ..allotments import allotments
from ..catalogue import MOST_PER_SIDE
from ..draft import Draft
from ..equipment import money
from ..filled import is_filled, numbers, put, take_back
from ..groups import DISCIPLINES
from ..headroom import level_before
from ..skills import SKILL_CAP
from ..stash import choose_life_stage, choose_species, rearranging
from ..traits import LEAST_PER_SIDE, general_pool, missing_compulsory_traits, taken_traits
from .first_choices import possible_species
from .roles import groups_of, guiding_role, suited_species
from .rolls import may_start


def repair_first(draft: Draft, errors: Sequence[Finding], limits: Limits) -> bool:
    """Repair the earliest kind of error that can be, since the later may follow from it. Says if any was."""
    before = draft.build.model_copy(deep=True)
    for code in dict.fromkeys(each.code for each in errors):
        if code in ("hero-points-negative", "hero-points-over-grant"):
            draft.build.hero_points = max(min(draft.build.hero_points, limits.hero_points or 0), 0)
        elif code in REPAIRS:
            for field in dict.fromkeys(each.field for each in errors if each.code == code):
                REPAIRS[code](draft, field)
        if draft.build != before:
            return True
    return False


def _trim(draft: Draft, places: list[str], most: int, sign: int = 1) -> None:
    """Bring these places down to a total. The app's points go first, and then the player's in proportion."""
    take_back(draft, places.__contains__)
    held = numbers(draft.build)
    sizes = [sign * held.get(place, 0) for place in places]
    if (excess := sum(sizes) - max(most, 0)) > 0:
        rooms = [max(size, 0) for size in sizes]
        for place, size, cut in zip(places, sizes, split_by_weight(excess, rooms, rooms), strict=True):
            if cut:
                put(draft.build, place, sign * (size - cut))


def _allowed_species(draft: Draft, _field: str) -> None:
    suited = suited_species(draft.rulebook, guiding_role(draft, Random(0)))
    if possible := possible_species(draft):
        choose_species(draft, max(possible, key=lambda each: each.key in suited).key)


def _allowed_method(draft: Draft, _field: str) -> None:
    with rearranging(draft):
        draft.build.discipline_method = draft.restrictions.required_method or "rolled"


def _allowed_life_stage(draft: Draft, _field: str) -> None:
    allowed, species = draft.restrictions.allowed_life_stages, draft.species
    if not allowed or "adult" in allowed or (species and species.synthetic):
        choose_life_stage(draft, "adult")
    else:
        choose_life_stage(draft, allowed[0])


def _trait_in_range(draft: Draft, field: str) -> None:
    for taken in taken_traits(draft):
        if field == f"traits.{taken.choice.id}.size":
            taken.choice.points = max(taken.entry.minimum, min(taken.choice.points, taken.entry.maximum))


def _voluntary(draft: Draft, field: str) -> None:
    for row in draft.build.traits:
        if field == f"traits.{row.id}.size":
            row.involuntary = False


def _drop_trait(draft: Draft, field: str) -> None:
    draft.build.traits = [row for row in draft.build.traits if field != f"traits.{row.id}.size"]


def _compulsory_traits(draft: Draft, _field: str) -> None:
    for needed in missing_compulsory_traits(draft):
        if row := next((each for each in draft.build.traits if each.trait == needed.trait), None):
            row.points, row.involuntary = needed.points, False


def _side_in_limit(draft: Draft, field: str) -> None:
    """The latest traits shrink first, and one goes only if that is not enough."""
    sign = 1 if field == "talents" else -1
    compulsory = {each.trait for each in draft.species.compulsory_traits} if draft.species else set()
    side = [each for each in taken_traits(draft) if sign * each.choice.points > 0]
    side = [each for each in reversed(side) if not each.choice.involuntary]
    free = [each for each in side if each.entry.key not in compulsory]
    excess = sum(sign * each.choice.points for each in side) - MOST_PER_SIDE

    def slack(index: int) -> int:
        entry, size = free[index].entry, sign * free[index].choice.points
        return max(size - max(min(sign * entry.minimum, sign * entry.maximum), LEAST_PER_SIDE), 0)

    while free and sum(map(slack, range(len(free)))) < excess:
        dropped = free.pop(0).choice
        draft.build.traits.remove(dropped)
        excess -= sign * dropped.points
    for index, taken in enumerate(free):
        cut = max(min(slack(index), excess), 0)
        taken.choice.points -= sign * cut
        excess -= cut


def _unplace_disciplines(draft: Draft, _field: str) -> None:
    for key in DISCIPLINES:
        draft.build.assigned.pop(key, None)


def _unplace_strays(draft: Draft, field: str) -> None:
    build = draft.build
    allotment = next(each for each in allotments(draft).values() if field == f"rolls.{each.purpose}")
    free = Counter(build.rolls.get(allotment.purpose, []))
    for key in [key for key in allotment.groups if key in build.assigned]:
        free[build.assigned[key]] -= 1
        if free[build.assigned[key]] < 0:
            del build.assigned[key]


def _swap_rolls(draft: Draft, _field: str) -> None:
    """The legal placement that moves the fewest of the player's rolls, and by the least."""
    build, species = draft.build, draft.species
    rolls = build.rolls.get("disciplines", [])
    if not species or len(rolls) != len(DISCIPLINES):
        return
    own = {
        key: roll
        for key, roll in build.assigned.items()
        if key in DISCIPLINES and not is_filled(draft, f"assigned.{key}", roll)
    }
    legal = [
        dict(zip(own, order, strict=False))
        for order in dict.fromkeys(permutations(rolls))
        if all(map(may_start, [species] * len(order), dict.fromkeys([*own, *DISCIPLINES]), order))
    ]

    def distance(placement: dict[str, int]) -> tuple[int, int]:
        moves = [abs(roll - own[key]) for key, roll in placement.items()]
        return sum(map(bool, moves)), sum(moves)

    if legal and (best := min(legal, key=distance)) != own:
        _unplace_disciplines(draft, "")
        build.assigned.update(best)


def _empty(draft: Draft, field: str) -> None:
    put(draft.build, field, 0)


def _skill_at_cap(draft: Draft, field: str) -> None:
    _trim(draft, [field], SKILL_CAP)


def _attribute_pool_in_limit(draft: Draft, field: str) -> None:
    allotment = next(each for each in allotments(draft).values() if field == f"pool.{each.purpose}")
    _trim(draft, [f"attribute_pool.{key}" for key in allotment.groups], allotment.pool_size)


def _general_pool_in_limit(draft: Draft, _field: str) -> None:
    size = general_pool(draft).value
    sign = -1 if size < 0 else 1
    for key, group in groups_of(draft).items():
        added, place = draft.build.general_pool.get(key, 0), f"general_pool.{key}"
        if sign * added < 0:
            put(draft.build, place, 0)
        elif added < 0 and group.score.value < 0:
            put(draft.build, place, min(added - group.score.value, 0))
    _trim(draft, [f"general_pool.{key}" for key in groups_of(draft)], abs(size), sign)


def _pay_deficit(draft: Draft, _field: str) -> None:
    """From the highest scores, which miss it least. Their skills are then over, and are repaired next."""
    placed, groups, size = draft.build.general_pool, groups_of(draft), general_pool(draft).value
    owed = sum(placed.get(key, 0) for key in groups) - size if size < 0 else 0
    for group in sorted(groups.values(), key=lambda each: -each.score.value):
        if (paid := min(owed, group.score.value)) > 0:
            placed[group.key] = placed.get(group.key, 0) - paid
            owed -= paid


def _group_in_limit(draft: Draft, field: str) -> None:
    group = groups_of(draft)[field.removeprefix("group.")]
    _trim(draft, [f"skills.{slot.key}" for slot in group.slots], group.score.value)


def _drop_specialization(draft: Draft, field: str) -> None:
    rows = draft.build.specializations
    rows[:] = [row for row in rows if field != f"skills.{row.skill}.{row.id}"]


def _ageing_in_limit(draft: Draft, field: str) -> None:
    """The field is a placement's, or that of one skill in it."""
    build = draft.build
    for placement in placements(draft, groups_of(draft)):
        stage, sign = placement.stage, placement.sign
        places = {f"ageing.{stage.key}.{slot.key}": slot for slot in placement.slots}
        if field == placement.field:
            _trim(draft, list(places), placement.pool.size, sign)
        for place, slot in places.items():
            if field == f"{placement.field}.{slot.key}":
                level, size = level_before(build, stage, slot), sign * change_at(build, stage, slot)
                if size < 0:
                    put(build, place, 0)
                else:
                    _trim(draft, [place], SKILL_CAP - level if sign > 0 else level, sign)


def _affordable_kit(draft: Draft, _field: str) -> None:
    """Put back the cheapest thing that clears the debt, or else the dearest, until it is cleared."""
    take_back(draft, lambda place: place == "equipment")
    kit = draft.build.equipment
    while (debt := -money(draft).value) > 0 and (priced := [item for item in kit if item.price]):
        enough = [item for item in priced if 100 * item.cost >= debt]
        item = min(enough, key=lambda each: each.price) if enough else max(priced, key=lambda each: each.cost)
        item.quantity -= min(-(-debt // int(100 * item.price)), item.quantity)
        if not item.quantity:
            kit.remove(item)


def _take_off(draft: Draft, field: str) -> None:
    for item in draft.build.equipment:
        if field == f"equipment.{item.id}.equipped":
            item.equipped = False


# By the code of a finding. Each is given the finding's field.
REPAIRS: dict[str, Callable[[Draft, str], None]] = {
    "species-not-allowed": _allowed_species,
    "method-not-allowed": _allowed_method,
    "synthetic-aged": _allowed_life_stage,
    "life-stage-not-allowed": _allowed_life_stage,
    "trait-out-of-range": _trait_in_range,
    "involuntary-talent": _voluntary,
    "trait-repeated": _drop_trait,
    "compulsory-trait-missing": _compulsory_traits,
    "talents-too-many": _side_in_limit,
    "complications-too-many": _side_in_limit,
    "no-legal-placement": _unplace_disciplines,
    "assigned-not-rolled": _unplace_strays,
    "start-too-high": _swap_rolls,
    "attribute-pool-negative": _empty,
    "attribute-pool-overspent": _attribute_pool_in_limit,
    "general-pool-unspent": _pay_deficit,
    "general-pool-overspent": _general_pool_in_limit,
    "general-pool-wrong-way": _general_pool_in_limit,
    "score-negative": _general_pool_in_limit,
    "skills-overspent": _group_in_limit,
    "skill-over-cap": _skill_at_cap,
    "skill-negative": _empty,
    "specialization-repeated": _drop_specialization,
    "ageing-overplaced": _ageing_in_limit,
    "ageing-wrong-way": _ageing_in_limit,
    "ageing-over-cap": _ageing_in_limit,
    "ageing-negative-skill": _ageing_in_limit,
    "overspent": _affordable_kit,
    "two-armors": _take_off,
    "two-shields": _take_off,
}
