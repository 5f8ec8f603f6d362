"""Whose turn it is, and what lasts until when. A place is a position in the order, and may be vacant."""

from collections.abc import Sequence
from typing import NamedTuple

MAX_ROUNDS = 99


class Turn(NamedTuple):
    round: int
    place: int

    def following(self, places: Sequence[int]) -> "Turn":
        """The next turn of any of these places, which are in order."""
        place = next((each for each in places if each > self.place), places[0] if places else self.place)
        return self.next_at(place)

    def preceding(self, places: Sequence[int]) -> "Turn":
        if earlier := [each for each in places if each < self.place]:
            return Turn(self.round, earlier[-1])
        return Turn(self.round - 1, places[-1]) if places and self.round > 1 else self

    def next_at(self, place: int) -> "Turn":
        return Turn(self.round + (place <= self.place), place)


class Condition(NamedTuple):
    """It lasts through its bearer's turn in `last_round`. Nothing is counted down, so Back restores it."""

    name: str
    last_round: int | None = None

    @classmethod
    def lasting(cls, name: str, rounds: int | None, place: int, now: Turn) -> "Condition":
        return cls(name, now.next_at(place).round + rounds - 1 if rounds else None)

    def holds(self, place: int, now: Turn) -> bool:
        return self.last_round is None or now <= Turn(self.last_round, place)

    def rounds_left(self, place: int, now: Turn) -> int | None:
        if self.last_round is None:
            return None
        return max(self.last_round - now.next_at(place).round + 1, 1)


def rank(total: int | None, initiative: int, *, is_foe: bool) -> tuple[int, int, bool]:
    """Sorts first whoever acts first. Ties go to the higher Initiative, and then to the crew."""
    return -(total or 0), -initiative, is_foe
