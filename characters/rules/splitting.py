"""Shortcuts for sharing out a pool of points."""

from collections.abc import Sequence


def with_rest(current: int, left: int, room: int) -> int:
    """A share once it has taken what is left of its pool, or given back what is overspent."""
    return max(min(current + left, room), 0)


def split_evenly(total: int, rooms: Sequence[int]) -> list[int]:
    """Share a total as equally as each one's room allows. Odd points go to the first listed."""
    shares = [0] * len(rooms)
    left = total
    while left > 0 and (takers := [index for index, room in enumerate(rooms) if shares[index] < room]):
        each = max(left // len(takers), 1)
        for index in takers:
            added = min(each, rooms[index] - shares[index], left)
            shares[index] += added
            left -= added
    return shares


def split_by_weight(total: int, weights: Sequence[float], rooms: Sequence[int]) -> list[int]:
    """Share a total in proportion, as far as each one's room allows. A weight of 0 gets nothing."""
    shares = [0] * len(rooms)
    left = total
    heaviest_first = sorted(range(len(rooms)), key=lambda index: -weights[index])
    while left > 0 and (takers := [i for i in heaviest_first if weights[i] > 0 and shares[i] < rooms[i]]):
        per_weight = left / sum(weights[index] for index in takers)
        for index in takers:
            added = min(max(int(per_weight * weights[index]), 1), rooms[index] - shares[index], left)
            shares[index] += added
            left -= added
    return shares
