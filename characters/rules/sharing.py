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
