"""A ledger laid out like a bank statement, from creation to the sheet."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from characters.rules.base import Draft, Sheet
from characters.rules.game import Game
from characters.rules.ledger import Entry, Reversal, numbered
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
    undone_by: int | None = None


class Statement:
    def __init__(self, game: Game[Any], draft: Draft, sheet: Sheet) -> None:
        built = draft.model_copy(update={"ledger": []})
        self.hero_points, self.unit = game.hero_points(built), game.hero_levels.unit
        self.built_worth, self.worth = game.worth(built), game.worth(draft)
        self.opening = game.play.balances(built, game.evaluate(built))
        self.closing = game.play.balances(draft, sheet)
        self._kinds = [kind for kind in game.play.award_kinds if kind.key in self.closing]
        self._running = {key: figure.value for key, figure in self.opening.items()}
        self.lines: list[Line] = []
        for number, entry, is_undone in numbered(draft.ledger):
            self.lines.append(Line(number, entry, is_undone, self._move(self._amounts(entry, number))))
        # A later change of build or rules can strand an entry, which then counts for nothing.
        self.lapsed = self._move({key: now.value - self._running[key] for key, now in self.closing.items()})

    def sums(self) -> list[tuple[str, ...]]:
        """For each balance: its label, what creation left, all that came in and went out, and the sheet's."""
        rows = [*(line.movements for line in self.lines), self.lapsed]
        sums: list[tuple[str, ...]] = []
        for column, kind in enumerate(self._kinds):
            amounts = [row[column].amount for row in rows]
            gained, spent = (sum(max(sign * amount, 0) for amount in amounts) for sign in (1, -1))
            values = (self.opening[kind.key].value, gained, spent, self.closing[kind.key].value)
            sums.append((kind.label, *map(kind.shown, values)))
        return sums

    def has_lapsed(self) -> bool:
        return any(movement.amount for movement in self.lapsed)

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
