"""Spending the Attribute pools and the general pool."""

from collections.abc import Mapping
from random import Random

from ..allotments import Allotment, allotments, training_maximum
from ..build import MAX_POOL_POINTS
from ..catalogue import Role
from ..draft import Draft
from ..groups import ATTRIBUTES, DISCIPLINES
from ..skills import AdultGroup
from ..traits import general_pool
from .distribution import Destination, add_points, deal, weigh
from .losses import safe_rise, spare_points
from .roles import by_priority, groups_of
from .skills import make_room
from .stars import starred_groups

ATTRIBUTE_POOL_SCALE = (3, 2, 1)
DISCIPLINE_SCALE = (10, 4, 2, 0)
ATTRIBUTE_SCALE = (2, 1, 0)
WELL_ROUNDED_SCORE = 200


def fill_attribute_pool(draft: Draft, allotment: Allotment, role: Role, generator: Random) -> None:
    placed, groups = draft.build.attribute_pool, groups_of(draft)
    weights = weigh(by_priority(role, allotment.groups, generator), ATTRIBUTE_POOL_SCALE, generator)
    places = []
    for key, weight in _by_stars(draft, weights).items():
        place = _place(draft, groups[key], weight, placed, groups[key].capacity)
        # All is spent, even if that takes a specialization.
        place.room = safe_rise(draft, groups[key], allotment.pool_size - place.placed)
        places.append(place)
    left = min(allotment.pool(draft.build).left, allotment.pool_size)
    for key, added in zip(weights, deal(left, places), strict=True):
        add_points(placed, key, added)


def fill_general_pool(draft: Draft, role: Role, generator: Random) -> None:
    placed, size, groups = draft.build.general_pool, general_pool(draft).value, groups_of(draft)
    left = size - sum(placed.get(key, 0) for key in groups)
    # However wrong the points already placed, what is added to them must still fit in a build.
    most = MAX_POOL_POINTS - max(map(abs, placed.values()), default=0)
    left = max(-most, min(left, most))
    weights = weigh(by_priority(role, DISCIPLINES, generator), DISCIPLINE_SCALE, generator)
    if draft.rulebook.has_attributes:
        weights |= weigh(by_priority(role, ATTRIBUTES, generator), ATTRIBUTE_SCALE, generator)

    if size < 0:  # paid from unspent points, where the role will miss them least
        weights |= {key: 1 for key in starred_groups(draft) if key in weights}
        places = [
            Destination(0 if weight else 1, spare_points(draft, groups[key]), -placed.get(key, 0))
            for key, weight in weights.items()
        ]
        for key, taken in zip(weights, deal(-left, places), strict=True):
            add_points(placed, key, -taken)
        return

    grown = [make_room(draft, [group], group.score.value - group.capacity, role) for group in groups.values()]
    if any(grown):
        groups = groups_of(draft)
    room = sum(group.capacity - group.score.value for group in groups.values())
    if make_room(draft, list(groups.values()), left - room, role):
        groups = groups_of(draft)
    wisest = _wisest_scores(draft)
    places = [
        _place(draft, groups[key], weight, placed, wisest.get(key, WELL_ROUNDED_SCORE))
        for key, weight in _by_stars(draft, weights).items()
    ]
    for key, added in zip(weights, deal(left, places), strict=True):
        add_points(placed, key, added)


def _by_stars(draft: Draft, weights: dict[str, float]) -> dict[str, float]:
    """Where any of these groups has a starred skill, the stars decide in place of the role."""
    stars = starred_groups(draft)
    return {key: stars[key] for key in weights} if stars.keys() & weights.keys() else weights


def _place(
    draft: Draft, group: AdultGroup, weight: float, placed: Mapping[str, int], wisest_score: int
) -> Destination:
    pool = group.pool
    return Destination(
        weight,
        room=safe_rise(draft, group, group.capacity - pool.size),
        placed=placed.get(group.key, 0),
        need=-spare_points(draft, group),
        comfort=wisest_score - pool.size,
        is_settled=pool.spent > 0 >= pool.left,
    )


def _wisest_scores(draft: Draft) -> dict[str, int]:
    """The training maxima. An android starts at its own, so heeding them would leave it no trade."""
    if not (species := draft.species) or species.android:
        return {}
    allotment = allotments(draft)["disciplines"]
    return {
        key: training_maximum(draft, species, key, allotment.start(draft.build, key)).value
        for key in DISCIPLINES
    }
