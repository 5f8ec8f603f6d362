"""Whose turn it is, and what lasts until when. A place is a position in the order, and may be vacant.

A round is one pass down the order. Everyone acts in each, unless the game's `Clock` says otherwise.
"""

from collections.abc import Mapping
from itertools import count
from typing import NamedTuple

from characters.rules.figures import Figure, counted

MAX_ROUNDS = 99


class Phases(NamedTuple):
    """The rounds in which someone acts: those that leave one of the `remainders` when divided by `cycle`."""

    cycle: int
    remainders: frozenset[int]
    label: str = ""

    def has(self, number: int) -> bool:
        return number % self.cycle in self.remainders

    def first_from(self, number: int, step: int = 1) -> int:
        return next(filter(self.has, count(number, step)))


EVERY_ROUND = Phases(1, frozenset({0}))


class Clock:
    """How a game counts a fight's time, and its words for that."""

    turn_name = "turn"  # of one combatant's chance to act
    length_name = "round"  # of what a condition's length counts, which is its bearer's turns
    has_rests = False  # within a fight

    def phases(self, figures: Mapping[str, Figure]) -> Phases:
        return EVERY_ROUND

    def moment(self, number: int) -> str:
        return f"Round {number}"

    def reminder(self, number: int) -> str:
        """Of what the GM must do in this round."""
        return ""

    def duration(self, rounds: int) -> str:
        return counted(rounds, "rounds")


class Turn(NamedTuple):
    round: int
    place: int

    def following(self, places: Mapping[int, Phases]) -> "Turn":
        """The next turn of any of these places."""
        return min((self.next_at(*each) for each in places.items()), default=self.next_at(self.place))

    def preceding(self, places: Mapping[int, Phases]) -> "Turn":
        earlier = (
            Turn(phases.first_from(self.round - (place >= self.place), step=-1), place)
            for place, phases in places.items()
        )
        return max((each for each in earlier if each.round > 0), default=self)

    def next_at(self, place: int, phases: Phases = EVERY_ROUND) -> "Turn":
        return Turn(phases.first_from(self.round + (place <= self.place)), place)


class Condition(NamedTuple):
    """It lasts through its bearer's turn in `last_round`. Nothing is counted down, so Back restores it."""

    name: str
    last_round: int | None = None

    @classmethod
    def lasting(
        cls, name: str, turns: int | None, place: int, now: Turn, phases: Phases = EVERY_ROUND
    ) -> "Condition":
        for _ in range(turns or 0):
            now = now.next_at(place, phases)
        return cls(name, now.round if turns else None)

    def holds(self, place: int, now: Turn) -> bool:
        return self.last_round is None or now <= Turn(self.last_round, place)

    def rounds_left(self, place: int, now: Turn, phases: Phases = EVERY_ROUND) -> int | None:
        """Those in which its bearer acts."""
        if self.last_round is None:
            return None
        return max(sum(map(phases.has, range(now.next_at(place).round, self.last_round + 1))), 1)


def rank(total: int | None, initiative: int, *, is_foe: bool) -> tuple[int, int, bool]:
    """Sorts first whoever acts first. Ties go to the higher Initiative, and then to the crew."""
    return -(total or 0), -initiative, is_foe
