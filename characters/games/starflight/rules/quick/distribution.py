"""Dealing out what is left of a pool, around what the player has placed."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from characters.rules.splitting import split_by_weight

VARIATION = 0.3


@dataclass(slots=True)
class Destination:
    """Somewhere for points to go. Every figure counts points on top of those already there."""

    weight: float
    room: int  # the most that the rules allow
    placed: int  # what the player put here; a negative number is a mistake that is theirs to mend
    need: int = 0  # what the player's later choices already count on
    comfort: int | None = None  # the most that is wise, where that is less than the room
    is_settled: bool = False  # more here would reopen work that the player has finished


def deal(total: int, places: Sequence[Destination]) -> list[int]:
    """Needs come first. A number that the player set is raised only for a need, or as a last resort."""
    rooms = [place.room if place.placed >= 0 else 0 for place in places]
    needs = [place.need for place in places]
    untouched = [0 if place.placed or place.is_settled else place.room for place in places]
    wise = [
        room if place.comfort is None else min(room, place.comfort)
        for place, room in zip(places, untouched, strict=True)
    ]
    wanted, anywhere = [place.weight for place in places], [place.weight or 1 for place in places]
    shares = [0] * len(places)
    for weights, limits in (
        (anywhere, needs),
        (wanted, wise),
        (anywhere, wise),
        (anywhere, untouched),
        (anywhere, rooms),
    ):
        if (left := total - sum(shares)) <= 0:
            break
        if max(limits, default=0) <= 0:
            continue
        free = [min(limit, room) - share for limit, room, share in zip(limits, rooms, shares, strict=True)]
        added = split_by_weight(left, weights, free)
        shares = [share + more for share, more in zip(shares, added, strict=True)]
    return shares


def weigh(ranked: Sequence[str], scale: Sequence[float], generator: Random) -> dict[str, float]:
    """Weights down a scale, whose last step repeats, varied so that no two characters come out alike."""
    return {
        key: scale[min(rank, len(scale) - 1)] * generator.uniform(1 - VARIATION, 1 + VARIATION)
        for rank, key in enumerate(ranked)
    }


def add_points(points: dict[str, int], key: str, added: int) -> None:
    if added:
        points[key] = points.get(key, 0) + added
