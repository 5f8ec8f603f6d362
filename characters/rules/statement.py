"""A ledger laid out like a bank statement, from creation to the sheet."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from characters.rules.base import Sheet
from characters.rules.game import Game
from characters.rules.ledger import CounterChange, Entry, Reversal, add_losses, numbered
from characters.rules.play import AwardKind


class Movement(NamedTuple):
    kind: AwardKind
    amount: int
    total: int

    @property
    def change(self) -> str:
        return f"{'+' * (self.amount > 0)}{self.kind.shown(self.amount)}"

    @property
    def balance(self) -> str:
        return self.kind.shown(self.total)


@dataclass
class Line:
    number: int
    entry: Entry
    is_undone: bool
    movements: list[Movement]
    is_stray: bool = False
    landed: str = ""  # where a hit falls now, if an undo has moved it
    undone_by: int | None = None


class Statement:
    def __init__(self, game: Game[Any], sheet: Sheet) -> None:
        draft, built = sheet.draft, sheet.draft.with_ledger([])
        self.hero_points, self.unit = game.hero_points(built), game.hero_levels.unit
        self.built_worth, self.worth = game.worth(built), game.worth(draft)
        self.opening = game.play.balances(built, game.evaluate(built))
        self.closing = game.play.balances(draft, sheet)
        self._kinds = [kind for kind in game.play.award_kinds if kind.key in self.closing]
        self._running = {key: figure.value for key, figure in self.opening.items()}
        self.lines: list[Line] = []
        self._labels = {key: label for key, (label, _most) in game.play.maxima(sheet).items()}
        self._lost: Counter[str] = Counter()
        for number, entry, is_undone in numbered(draft.ledger):
            is_stray = number in sheet.strays
            movements = self._move({} if is_stray else self._amounts(entry, number))
            landed = "" if is_undone else self._landing(entry)
            self.lines.append(Line(number, entry, is_undone, movements, is_stray, landed))

    def sums(self) -> list[tuple[str, ...]]:
        """For each balance: its label, what creation left, all that came in and went out, and the sheet's."""
        rows = [line.movements for line in self.lines]
        sums: list[tuple[str, ...]] = []
        for column, kind in enumerate(self._kinds):
            amounts = [row[column].amount for row in rows]
            gained, spent = (sum(max(sign * amount, 0) for amount in amounts) for sign in (1, -1))
            values = (self.opening[kind.key].value, gained, spent, self.closing[kind.key].value)
            sums.append((kind.label, *map(kind.shown, values)))
        return sums

    def _landing(self, entry: Entry) -> str:
        taken = add_losses(self._lost, entry)
        if not isinstance(entry, CounterChange) or taken == entry.losses:
            return ""
        shares = [
            f"{self._labels.get(key, key.partition('.')[0].title())} -{loss}" for key, loss in taken.items()
        ]
        return ", ".join(shares) or "nothing"

    def _amounts(self, entry: Entry, number: int) -> Mapping[str, int]:
        if not isinstance(entry, Reversal) or entry.of >= number:
            return entry.amounts
        undone = self.lines[entry.of - 1]
        if undone.undone_by or not undone.is_undone:  # a file may hold reversals that do nothing
            return {}
        undone.undone_by = number
        return {key: -amount for key, amount in undone.entry.amounts.items()}

    def _move(self, amounts: Mapping[str, int]) -> list[Movement]:
        for kind in self._kinds:
            self._running[kind.key] += amounts.get(kind.key, 0)
        return [Movement(kind, amounts.get(kind.key, 0), self._running[kind.key]) for kind in self._kinds]
