"""A game at the table, as every game offers it: checks, counters, and a ledger that must balance."""

from abc import ABC, abstractmethod
from collections import Counter as Losses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from characters.rules.base import Draft, DraftT, Rulebook, Sheet
from characters.rules.dice import Dice, TableRoll
from characters.rules.figures import Figure, Notation, Term, counted, noun_for
from characters.rules.game import Game
from characters.rules.goods import Delivery, Goods, Remedy
from characters.rules.kit import KitRules
from characters.rules.ledger import (
    MAX_CHANGE,
    CounterChange,
    Entry,
    Hit,
    Layer,
    PlayRefusedError,
    Retirement,
    Reversal,
)

SheetT = TypeVar("SheetT", bound=Sheet)
LEDGER_FINDING = "ledger-"  # starts the code of each finding that no new entry may bring about
DEAD = "Dead"


class Counter(NamedTuple):
    key: str
    label: str
    maximum: int
    lost: int
    remedy: str = "Heal"  # the verb for getting some back
    floor: int = 0  # the lowest that it goes

    @property
    def current(self) -> int:
        return max(self.maximum - self.lost, self.floor)

    @property
    def depth(self) -> int:
        """The most that it can lose."""
        return self.maximum - self.floor


def counters_of(draft: Draft, maxima: Mapping[str, tuple[str, int]]) -> dict[str, Counter]:
    lost = draft.progress.losses
    return {key: Counter(key, label, most, lost[key]) for key, (label, most) in maxima.items()}


def state_in_words(draft: Draft, counters: Mapping[str, Counter], condition: str) -> list[tuple[str, str]]:
    """Only what play has moved, as items of a stat block."""
    states = ["Retired" if draft.progress.is_retired else "", condition]
    return [
        *((state, "") for state in states if state),
        *((each.label, f"{each.current} of {each.maximum}") for each in counters.values() if each.lost),
    ]


class Extra(NamedTuple):
    """A bonus that counts only where the player says it applies."""

    key: str
    term: Term


@dataclass(frozen=True, slots=True)
class Check:
    key: str
    name: str
    group: str
    bonus: Figure
    dice: Dice
    extras: Sequence[Extra] = ()

    def with_extras(self, keys: Sequence[str], situation: int = 0) -> Figure:
        terms = [*self.bonus.terms, *(extra.term for extra in self.extras if extra.key in keys)]
        terms += [Term("Situation", situation)] if situation else []
        return Figure(self.bonus.label, terms, self.bonus.notation)


def in_percent(chance: Fraction) -> str:
    """Only a certainty reads 0% or 100%."""
    percent = round(100 * chance)
    return {0: "under 1%", 100: "over 99%"}.get(percent, f"{percent}%") if 0 < chance < 1 else f"{percent}%"


class Result(NamedTuple):
    total: int
    margin: int | None = None  # the degree of success, or of failure when negative
    success: bool | None = None  # None without a target, or for an opposed tie


class AwardKind(NamedTuple):
    """One of the things that a GM hands out. Its key is that of the balance it goes to."""

    key: str
    label: str
    most: int
    is_money: bool = False  # counted in hundredths

    def shown(self, amount: int) -> str:
        return (Notation.MONEY if self.is_money else Notation.PLAIN).show(amount)

    def in_words(self, amount: int) -> str:
        if self.is_money:
            return f"{self.shown(amount)} {self.label}"
        return counted(amount, self.label)

    def label_for(self, amount: int) -> str:
        return self.label if self.is_money else noun_for(amount, self.label)


class Play(ABC, Generic[DraftT, SheetT]):
    """Sheets given to these methods are of the draft with its ledger."""

    harms: Mapping[str, str]  # the kinds of damage, with their names
    harm_rule: str  # how damage is taken, and whose rule that is
    no_counters = "Counters appear as the character is built."
    vital: Sequence[str] = ()  # the counters that fell someone, where they are not named as the harms are
    target_name: str = "DC"  # blank in a game whose checks succeed or fail with nothing to beat
    opposed_by: str = "total"  # the name of what `to_beat` gives
    ties_succeed: bool = False  # whether meeting the target is enough
    has_direct_damage: bool = False  # whether damage may go straight to the counter that its kind names
    counter_kinds: Sequence[str] = ("counters",)  # the kinds of entry that Undo on Play takes back
    rest_rule: str = ""  # what a rest restores. Blank in a game that has none
    difficulties: Mapping[str, int] = {}
    award_kinds: Sequence[AwardKind] = ()
    to_spend: Sequence[str] = ()  # the award kinds that wait to be spent under Advance
    spending_step = ""  # the builder's step on which they are spent instead, as a change to the build
    award_rule: str = ""  # what an award must give
    how_to_improve = ""  # once creation is closed
    has_practice: bool = False  # whether `practice` ever gives anything, and so whether there is a wrap-up
    table_rolls: Mapping[str, TableRoll] = {}
    kit: KitRules | None = None  # for a game whose gear changes in play
    percentile = Dice("d%", 1, range(1, 101))

    def __init__(self, game: Game[DraftT]) -> None:
        self.game = game

    @abstractmethod
    def checks(self, sheet: SheetT) -> list[Check]: ...

    @abstractmethod
    def maxima(self, sheet: SheetT) -> dict[str, tuple[str, int]]:
        """Each counter's label and full value, by its key."""

    def drains(self, sheet: SheetT, harm: str) -> list[str]:
        """The keys of the counters that a kind of damage empties, in order."""
        return [harm]

    @abstractmethod
    def condition(self, counters: Mapping[str, Counter]) -> str:
        """Such as “Unconscious”, or blank."""

    @abstractmethod
    def initiative(self, sheet: SheetT) -> Figure | None:
        """The highest acts first."""

    @abstractmethod
    def defenses(self, sheet: SheetT) -> list[Figure]: ...

    def as_played(self, draft: DraftT, sheet: SheetT) -> DraftT:
        """For a game whose ledger changes what a build holds, such as its gear."""
        return draft

    def taken_over(self, sheet: SheetT) -> dict[str, str]:
        """By its builder step, each field of the build that only play may change from now on."""
        return {}

    def has_anything_at_stake(self, draft: DraftT) -> bool:
        """Whether any rebuild could call for a warning."""
        return bool(draft.ledger)

    def side_effects(self, before: SheetT, after: SheetT) -> list[str]:
        """What a change costs the character that nobody would expect of it, in sentences."""
        return []

    def complications(self, sheet: SheetT) -> list[str]:
        return []

    def award(self, amounts: Mapping[str, int]) -> Entry:
        """A game that has `award_kinds` has an entry of the kind “award”, with a field for each."""
        if not (given := {kind: amount for kind in self.award_kinds if (amount := amounts.get(kind.key, 0))}):
            raise PlayRefusedError(self.award_rule or f"{self.game.name} has no awards.")
        for kind, amount in given.items():
            if not 0 < amount <= kind.most:
                raise PlayRefusedError(f"An award is from 0 to {kind.in_words(kind.most)}.")
        text = f"Awarded {', '.join(kind.in_words(amount) for kind, amount in given.items())}"
        fields = {kind.key: kind.shown(amount) for kind, amount in given.items()}
        return self.game.entry_list.validate_python([{"kind": "award", "text": text, **fields}])[0]

    @property
    def award_closes_creation(self) -> bool:
        return any(self.award({kind.key: 1}).is_reward for kind in self.award_kinds[:1])

    def practice(self, sheet: SheetT, check_key: str, margin: int) -> Entry | None:
        """What a check that succeeded by this margin may earn, if the GM confirms it."""
        return None

    def resolve(self, rolled: int, bonus: int, target: int | None, *, opposed: bool = False) -> Result:
        total = rolled + bonus
        if target is None:
            return Result(total)
        tie = None if opposed else self.ties_succeed
        return Result(total, total - target, tie if total == target else total > target)

    def to_beat(self, total: int, bonus: int) -> int:
        """The target that a roll with this result sets for whoever opposes it."""
        return total

    def verdict(self, result: Result, *, opposed: bool) -> str:
        """Such as “Success by 12”, or blank for a roll that decides nothing."""
        if result.margin is None:
            return ""
        if result.success is None:
            return "A tie"
        word = (("Failure", "Success"), ("Lost", "Won"))[opposed][result.success]
        return f"{word} by {abs(result.margin)}" if result.margin else f"{word}, on a tie"

    def chance(self, dice: Dice, bonus: int, target: int | None, *, opposed: bool = False) -> Fraction:
        ways = dice.ways()
        wins = [
            count
            for rolled, count in ways.items()
            if self.resolve(rolled, bonus, target, opposed=opposed).success
        ]
        return Fraction(sum(wins), sum(ways.values()))

    def counters(self, draft: DraftT, sheet: SheetT) -> dict[str, Counter]:
        return counters_of(sheet.draft, self.maxima(sheet))

    def state(self, draft: DraftT, sheet: SheetT) -> list[tuple[str, str]]:
        counters = self.counters(draft, sheet)
        return state_in_words(sheet.draft, counters, self.condition(counters))

    def damage(self, draft: DraftT, sheet: SheetT, harm: str, amount: int) -> CounterChange:
        return self.hit(self.counters(draft, sheet), self.drains(sheet, harm), harm, amount)

    def hit(
        self, counters: Mapping[str, Counter], drained: Sequence[str], harm: str, amount: int
    ) -> CounterChange:
        """Damage that empties the `drained` counters in turn, whoever has them."""
        if harm not in self.harms or not 0 < amount <= MAX_CHANGE:
            raise PlayRefusedError(f"Damage is of a listed kind, and from 1 to {MAX_CHANGE}.")
        # Someone whose maximum is 0 is unharmed until the first point gets through.
        layers = [Layer(counter=key, maximum=max(counters[key].depth, int(key == harm))) for key in drained]
        hit = Hit(amount=amount, through=tuple(layers))
        if not layers:
            raise PlayRefusedError("There is no counter for that damage to take.")
        # A hit that finds nothing left is recorded too, and lands if an earlier one is undone.
        taken = hit.losses_after(Losses({key: each.lost for key, each in counters.items()}))
        shares = ", ".join(f"{counters[key].label} -{share}" for key, share in taken.items())
        text = f"Took {amount} {self.harms[harm].lower()}: {shares or 'nothing was left'}"
        return CounterChange(hit=hit, losses=taken, text=text)

    def direct_hit(self, counters: Mapping[str, Counter], harm: str, amount: int) -> CounterChange:
        """Past all protection, as poison is."""
        return self.hit(counters, [harm] if self.has_direct_damage and harm in counters else [], harm, amount)

    def heal(self, draft: DraftT, sheet: SheetT, key: str, amount: int) -> CounterChange:
        return self.restore(self.counters(draft, sheet), key, amount)

    def restore(self, counters: Mapping[str, Counter], key: str, amount: int) -> CounterChange:
        counter = counters.get(key)
        if not counter or (healed := min(amount, counter.lost, max(counter.depth, 1))) <= 0:
            raise PlayRefusedError(
                f"There is nothing there to {counter.remedy.lower() if counter else 'heal'}."
            )
        # A maximum can fall below what was lost, as in a change of rules. That excess is written off.
        change = min(healed + max(counter.lost - max(counter.depth, 1), 0), MAX_CHANGE)
        return CounterChange(losses={key: -change}, text=f"Restored {healed} {counter.label}")

    def rest(self, sheet: SheetT, *, fully: bool = False) -> CounterChange | None:
        """None if it would restore nothing."""
        return None

    def remedy(self, sheet: SheetT) -> Remedy | None:
        return None

    def use_remedy(self, sheet: SheetT, patient: str = "") -> Entry:
        """With no `patient` named, the same entry heals its user."""
        raise PlayRefusedError(f"{self.game.name} has nothing that heals.")

    def relief(self, remedy: Remedy, counters: Mapping[str, Counter], patient: str) -> CounterChange:
        if self.condition(counters) == DEAD:
            raise PlayRefusedError(f"{patient} is dead, and a {remedy.name} does not raise the dead.")
        if not (counter := counters.get(remedy.counter)) or not counter.lost:
            raise PlayRefusedError(f"{patient} has no wound that a {remedy.name} heals.")
        return self.restore(counters, remedy.counter, remedy.amount)

    def possessions(self, sheet: SheetT) -> list[Goods]:
        """All that the character could hand over."""
        return self.kit.possessions(sheet) if self.kit else []

    def carried_by(self, stat_block: Any, rulebook: Rulebook) -> list[Goods]:
        return self.kit.carried_by(stat_block, rulebook) if self.kit else []

    def hand_over(self, sheet: SheetT, goods: Goods, text: str) -> Entry:
        """`goods` are a part of its `possessions`."""
        if self.kit:
            return self.kit.hand_over(sheet, goods, text)
        raise PlayRefusedError(f"Nothing changes hands in {self.game.name}.")

    def take_in(self, sheet: SheetT, goods: Goods, text: str) -> Delivery:
        if self.kit:
            return self.kit.take_in(sheet, goods, text)
        raise PlayRefusedError(f"Nothing changes hands in {self.game.name}.")

    def balances(self, draft: DraftT, sheet: SheetT) -> dict[str, Figure]:
        return {kind.key: sheet.figures[kind.key] for kind in self.award_kinds if kind.key in sheet.figures}

    def unspent(self, draft: DraftT, sheet: SheetT) -> dict[str, Figure]:
        """What is left of each of `to_spend`."""
        return self.balances(draft, sheet)

    def admit(self, draft: DraftT, entry: Entry, *, as_referee: bool) -> None:
        """Raises PlayRefusedError unless the ledger can take this entry.

        Nobody spends what is not there. Only a referee's reversal may leave a debt.
        """
        if entry.is_referees and not as_referee:
            raise PlayRefusedError("Only a GM can do that.")
        if isinstance(entry, Retirement) and draft.progress.is_retired:
            raise PlayRefusedError("This character has already retired.")
        if isinstance(entry, CounterChange):
            return
        before = self.game.evaluate(draft)
        after = self.game.evaluate(draft.with_ledger(draft.ledger.plus(entry)))
        for number in sorted(after.strays.keys() - before.strays.keys()):
            if number <= len(draft.ledger):
                title = after.strays[number].title
                raise PlayRefusedError(f"Entry {number}, “{title}”, rests on that. Undo it first.")
        known = set(before.findings)
        for finding in after.findings:
            if finding.code.startswith(LEDGER_FINDING) and finding not in known:
                raise PlayRefusedError(finding.message)
        balances = {kind.key: kind.label for kind in self.award_kinds}
        if self.kit and self.kit.currency:
            balances[self.kit.balance] = self.kit.currency
        for key, label in balances.items():
            was, now = before.figures[key], after.figures[key]
            if now.value < min(was.value, 0) and not (as_referee and isinstance(entry, Reversal)):
                raise PlayRefusedError(f"Not enough {label}: that would leave {now}.")
