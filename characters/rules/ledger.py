"""What happens to a character in play. Entries are only added to its ledger, and count from 1."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from pydantic import AfterValidator, AwareDatetime, Field

from characters.rules.schema import FrozenModel, Line, Whole, tidy_line

MAX_NUMBER = 1_000_000_000
MAX_CHANGE = 9_999
TEXT_LENGTH = 2_000
YEARS = range(1900, 9000)  # nearer the calendar's ends, a change of time zone overflows


def _check_year(moment: datetime) -> datetime:
    if moment.year not in YEARS:
        raise ValueError(f"the year should be from {YEARS[0]} to {YEARS[-1]}")
    return moment


Sentence = Annotated[
    str, Field(max_length=TEXT_LENGTH), AfterValidator(lambda text: tidy_line(text)[:TEXT_LENGTH].strip())
]
Reference = Annotated[str, Field(pattern=r"^[a-z0-9._-]*$", max_length=80)]  # to a counter, skill or row


class Entry(FrozenModel):
    """Each game adds kinds of its own."""

    is_referees: ClassVar[bool] = False  # only a GM, or a player with no GM, may make or undo it
    is_reward: ClassVar[bool] = False  # the first of these closes creation
    is_passing: ClassVar[bool] = False  # leaves the character no better or worse for good

    kind: str
    text: Sentence = ""  # what happened, in the words of the time, which outlast any renaming
    reason: Line = ""
    by: Line = ""
    by_gm: bool = False  # so the character's player cannot undo it
    at: Annotated[AwareDatetime, AfterValidator(_check_year)] | None = None

    @property
    def title(self) -> str:
        """An entry written into a file by hand may have no text."""
        return self.text or self.kind.capitalize()

    @property
    def amounts(self) -> Mapping[str, int]:
        """What it adds to each balance, by the key of that balance's figure."""
        return {}

    @property
    def needs_referee(self) -> bool:
        """To undo it."""
        return self.is_referees or self.by_gm

    def losses_after(self, lost: Counter[str]) -> Mapping[str, int]:
        """What it takes from each counter, given what they have lost so far."""
        return {}

    def renumbered(self, number: int, new_numbers: Mapping[int, int]) -> Self:
        """With the same effect, although it is no longer entry `number`, and earlier ones have moved."""
        return self


class Layer(FrozenModel):
    """A counter that stood in the way of a hit, with the most that it could lose at the time."""

    counter: Reference
    maximum: Annotated[Whole, Field(ge=0)]


class Hit(FrozenModel):
    amount: Annotated[Whole, Field(ge=1, le=MAX_CHANGE)]
    through: Annotated[tuple[Layer, ...], Field(max_length=10)]

    def losses_after(self, lost: Counter[str]) -> dict[str, int]:
        left, taken = self.amount, {}
        for layer in self.through:
            if (share := min(left, layer.maximum - lost[layer.counter])) > 0:
                taken[layer.counter], left = share, left - share
        return taken


class CounterChange(Entry):
    is_passing = True
    kind: Literal["counters"] = "counters"
    losses: Annotated[  # healing is a negative loss
        dict[Reference, Annotated[Whole, Field(ge=-MAX_CHANGE, le=MAX_CHANGE)]],
        Field(max_length=10),
    ]
    hit: Hit | None = None  # if an earlier change is undone, this lands anew, and `losses` is only history

    def losses_after(self, lost: Counter[str]) -> Mapping[str, int]:
        return self.hit.losses_after(lost) if self.hit else self.losses


class Retirement(Entry):
    is_passing = True
    kind: Literal["retirement"] = "retirement"


class Reversal(Entry):
    """Takes an earlier entry out of effect. It cannot be reversed itself."""

    is_passing = True
    kind: Literal["reversal"] = "reversal"
    of: Annotated[Whole, Field(ge=1, le=MAX_NUMBER)]

    def renumbered(self, number: int, new_numbers: Mapping[int, int]) -> Self:
        return self.model_copy(update={"of": new_numbers[self.of]})


class PlayRefusedError(Exception):
    """The message is for the player."""


class Numbered(NamedTuple):
    number: int
    entry: Entry
    is_undone: bool


def numbered(entries: Iterable[Entry], after: int = 0) -> list[Numbered]:
    """Of a whole ledger, or of all that follows its entry number `after`."""
    listed = dict(enumerate(entries, after + 1))
    # Only what came before: a file must not cancel entries that are yet to be made.
    undone = {each.of for number, each in listed.items() if isinstance(each, Reversal) and each.of < number}
    return [
        Numbered(number, entry, number in undone and not isinstance(entry, Reversal))
        for number, entry in listed.items()
    ]


def in_effect(entries: Iterable[Entry]) -> list[tuple[int, Entry]]:
    lines = numbered(entries)
    return [
        (number, each) for number, each, is_undone in lines if not (is_undone or isinstance(each, Reversal))
    ]


def since(ledger: Sequence[Entry], length: int) -> list[Numbered]:
    """What has changed since the ledger had this length. An entry both made and undone since has not."""
    return [
        line
        for line in numbered(ledger[length:], length)
        if not (line.is_undone or (isinstance(line.entry, Reversal) and line.entry.of > length))
    ]


def reversal_of(ledger: Sequence[Entry], number: int, *, as_referee: bool) -> Reversal:
    lines = numbered(ledger[number - 1 :], number - 1) if number > 0 else []
    if not lines or lines[0].is_undone or isinstance(entry := lines[0].entry, Reversal):
        raise PlayRefusedError("That has already been undone.")
    if entry.needs_referee and not as_referee:
        raise PlayRefusedError("Only a GM can undo that.")
    return Reversal(of=number, text=f"Undid: {entry.title}"[:TEXT_LENGTH])


def carried_forward(entries: Sequence[Entry], losses: Mapping[str, int]) -> list[Entry]:
    """Every entry but damage and healing, numbered anew, and then the `losses` that those came to."""
    kept: list[Entry] = []
    numbers: dict[int, int] = {}
    for number, entry in enumerate(entries, 1):
        if isinstance(entry, CounterChange) or (isinstance(entry, Reversal) and entry.of not in numbers):
            continue
        kept.append(entry.renumbered(number, numbers))
        numbers[number] = len(kept)
    return kept + [
        CounterChange(losses={key: min(lost - done, MAX_CHANGE)}, text="Damage carried forward")
        for key, lost in losses.items()
        for done in range(0, lost, MAX_CHANGE)
    ]
