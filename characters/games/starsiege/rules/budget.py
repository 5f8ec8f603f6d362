"""Where Rating points come from, and moving them about."""

from collections import Counter

from characters.rules.figures import Figure, Pool, Term
from .draft import Build, Draft
from .methods import ATTRIBUTES, BASE_POINTS, LOW_TOTAL, LUCKY_FACES, LUCKY_POINTS, MethodKey


def is_rolled(draft: Draft) -> bool:
    rolls, method = draft.build.rolls, draft.method
    if method.is_converted:
        return len(draft.ratings) == len(ATTRIBUTES)
    return len(rolls) == method.times and all(roll in method.dice.totals for roll in rolls)


def generated_total(draft: Draft) -> int:
    """What the dice gave, before any extra points."""
    if draft.method.is_converted:
        return sum(draft.ratings.values())
    return sum(draft.build.rolls) + (BASE_POINTS if draft.method.is_bought else 0)


def has_low_total(draft: Draft) -> bool:
    return is_rolled(draft) and generated_total(draft) < LOW_TOTAL


def has_lucky_dice(draft: Draft) -> bool:
    is_lucky = all(roll in LUCKY_FACES for roll in draft.build.rolls)
    return draft.method.is_bought and is_rolled(draft) and is_lucky


def buying_pool(draft: Draft) -> Pool:
    return Pool(generated_total(draft), sum(draft.build.ratings.values()))


def extra_points(build: Build) -> Figure:
    grants = [
        Term("Grant for a low total", build.low_total_grant),
        Term("Grant for lucky dice", LUCKY_POINTS if build.lucky_grant else 0),
    ]
    return Figure(
        "Extra points", [Term("Hero level", build.hero_points), *(each for each in grants if each.value)]
    )


def extra_pool(build: Build) -> Pool:
    return Pool(extra_points(build).value, sum(build.raises.values()))


def room_to_raise(draft: Draft, key: str) -> int:
    return max(draft.method.ratings[-1] - draft.ratings.get(key, 0), 0)


def unplaced_rolls(build: Build) -> list[int]:
    """The highest first."""
    return sorted((Counter(build.rolls) - Counter(build.ratings.values())).elements(), reverse=True)


def place_roll(build: Build, key: str, roll: int) -> None:
    """A roll that is in use elsewhere changes places with this Attribute's."""
    displaced = build.ratings.pop(key, None)
    holder = next((other for other, rating in build.ratings.items() if rating == roll), None)
    if holder and roll not in unplaced_rolls(build):
        del build.ratings[holder]
        if displaced:
            build.ratings[holder] = displaced
    build.ratings[key] = roll


def clear_placement(build: Build) -> None:
    """A grant answers one set of dice, so it goes with them."""
    build.ratings, build.raises, build.low_total_grant, build.lucky_grant = {}, {}, 0, False


def choose_method(draft: Draft, method: MethodKey) -> None:
    """What rests on the old method waits in the stash, and what rested on the new one comes back."""
    build, fields = draft.build, ("rolls", "ratings", "cc_scores", "raises", "low_total_grant", "lucky_grant")
    draft.stash[build.method] = build.model_dump(include=set(fields))
    kept = Build.model_validate(draft.stash.pop(method, {}))
    build.method = method
    for name in fields:
        setattr(build, name, getattr(kept, name))
