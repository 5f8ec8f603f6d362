"""The ledger: all that happens to a character in play. Entries are only added, and count from 1."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, ClassVar, Literal

from pydantic import AwareDatetime, Field

from characters.rules.schema import FrozenModel, Line, Whole

MAX_ENTRIES = 20_000
MAX_CHANGE = 9_999

Sentence = Annotated[str, Field(max_length=2_000)]


class Entry(FrozenModel):
    """Each game adds kinds of its own."""

    is_referees: ClassVar[bool] = False  # only a GM, or a player with no GM, may make or undo it
    is_reward: ClassVar[bool] = False  # the first of these closes creation
    is_passing: ClassVar[bool] = False  # leaves the character no better or worse for good

    kind: str
    text: Sentence = ""  # what happened, in the words of the time, which outlast any renaming
    reason: Line = ""
    by: Line = ""
    at: AwareDatetime | None = None

    @property
    def amounts(self) -> Mapping[str, int]:
        """What it adds to each balance, by the key of that balance's figure."""
        return {}


class CounterChange(Entry):
    is_passing = True
    kind: Literal["counters"] = "counters"
    losses: Annotated[  # healing is a negative loss
        dict[Annotated[str, Field(max_length=60)], Annotated[Whole, Field(ge=-MAX_CHANGE, le=MAX_CHANGE)]],
        Field(max_length=10),
    ]


class Retirement(Entry):
    is_passing = True
    kind: Literal["retirement"] = "retirement"


class Reversal(Entry):
    """Takes an earlier entry out of effect. It cannot be reversed itself."""

    is_passing = True
    kind: Literal["reversal"] = "reversal"
    of: Annotated[Whole, Field(ge=1, le=MAX_ENTRIES)]


class PlayRefusedError(Exception):
    """The message is for the player."""


def in_effect(ledger: Sequence[Entry]) -> Iterator[tuple[int, Entry]]:
    reversed_numbers = {entry.of for entry in ledger if isinstance(entry, Reversal)}
    for number, entry in enumerate(ledger, 1):
        if number not in reversed_numbers and not isinstance(entry, Reversal):
            yield number, entry


def losses(ledger: Sequence[Entry]) -> Counter[str]:
    """How far each counter is below its maximum. Healing is never stored up for later."""
    lost: Counter[str] = Counter()
    for _number, entry in in_effect(ledger):
        if isinstance(entry, CounterChange):
            for key, loss in entry.losses.items():
                lost[key] = max(lost[key] + loss, 0)
    return lost


def is_retired(ledger: Sequence[Entry]) -> bool:
    return any(isinstance(entry, Retirement) for _number, entry in in_effect(ledger))


def has_rewards(ledger: Sequence[Entry]) -> bool:
    return any(entry.is_reward for _number, entry in in_effect(ledger))


def reversal_of(ledger: Sequence[Entry], number: int, *, as_referee: bool) -> Reversal:
    if not (entry := dict(in_effect(ledger)).get(number)):
        raise PlayRefusedError("That has already been undone.")
    if entry.is_referees and not as_referee:
        raise PlayRefusedError("Only a GM can undo that.")
    return Reversal(of=number, text=f"Undid: {entry.text}"[:2_000])
