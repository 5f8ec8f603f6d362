"""What a ledger has made of a build so far. It takes one entry at a time, and can be stored."""

from collections import Counter
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from characters.rules.ledger import Entry, Numbered, Reversal
from characters.rules.schema import Model

if TYPE_CHECKING:
    from characters.rules.base import Draft

REWARDS_REMEMBERED = 20


class EntrySummary(NamedTuple):
    """With no author or reason, which not every reader may see."""

    number: int
    kind: str
    title: str
    amounts: dict[str, int]

    def __str__(self) -> str:
        return f"entry {self.number} (“{self.title}”)"


class Progress(Model):
    """A game subclasses it, with `apply`, if its own entries change more than balances."""

    version: ClassVar[int] = 1  # raise it with any change to the fields or the rules, and all are rebuilt

    length: int = 0
    losses: Counter[str] = Counter()  # how far each counter is below its maximum
    moved: dict[str, Counter[str]] = {}  # by balance, what each kind of entry has added to it
    gained: Counter[str] = Counter()  # by balance, with undone entries and their reversals
    spent: Counter[str] = Counter()
    lowest: dict[str, tuple[int, EntrySummary]] = {}  # by balance, the least that any spending left it at
    latest: dict[str, EntrySummary] = {}  # by kind, of those not undone
    strays: dict[int, EntrySummary] = {}  # those that rest on something no longer there
    rewards: list[int] = []  # the latest few
    awards: list[int] = []  # likewise, of those that leave creation open
    undone: dict[int, dict[str, int]] = {}  # the amounts of entries whose reversals are still to come
    last_reversal: tuple[int, int] | None = None  # its number, and that of the entry it undid

    @classmethod
    def basis_of(cls, draft: "Draft") -> str:
        """Stands for all of a draft that `start` and `apply` read."""
        return str(cls.version)

    @classmethod
    def start(cls, draft: "Draft") -> Self:
        return cls()

    def apply(self, draft: Any, entry: Entry, summary: EntrySummary) -> bool:
        """Whether an entry can stand. One that cannot must change nothing here."""
        return True

    @property
    def is_retired(self) -> bool:
        return "retirement" in self.latest

    def net(self, key: str) -> int:
        """What the ledger has added to a balance."""
        return self.gained[key] - self.spent[key]

    def add(self, draft: "Draft", line: Numbered) -> None:
        number, entry, is_undone = line
        self.length = number
        if isinstance(entry, Reversal):
            self.last_reversal = number, entry.of
            self._count({key: -amount for key, amount in self.undone.pop(entry.of, {}).items()})
        elif is_undone:
            self.undone[number] = dict(entry.amounts)
            self._count(self.undone[number])
        else:
            self._take_effect(
                draft, entry, EntrySummary(number, entry.kind, entry.title, dict(entry.amounts))
            )

    def _take_effect(self, draft: "Draft", entry: Entry, summary: EntrySummary) -> None:
        self.latest[entry.kind] = summary
        self.losses.update(entry.losses_after(self.losses))
        self.losses = +self.losses  # healing is never stored up for later
        if entry.is_reward:
            self.rewards = [*self.rewards, summary.number][-REWARDS_REMEMBERED:]
        elif entry.kind == "award":
            self.awards = [*self.awards, summary.number][-REWARDS_REMEMBERED:]
        if not self.apply(draft, entry, summary):
            if not entry.is_passing:
                self.strays[summary.number] = summary
            return
        self._count(summary.amounts)
        for key, amount in summary.amounts.items():
            self.moved.setdefault(key, Counter())[entry.kind] += amount
            # Income counts until it is reversed, and spending only if it still stands.
            left = self.net(key) - sum(min(each.get(key, 0), 0) for each in self.undone.values())
            if amount < 0 and (key not in self.lowest or left <= self.lowest[key][0]):
                self.lowest[key] = left, summary

    def _count(self, amounts: dict[str, int]) -> None:
        for key, amount in amounts.items():
            (self.gained if amount > 0 else self.spent)[key] += abs(amount)
