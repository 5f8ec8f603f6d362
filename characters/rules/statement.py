"""A ledger laid out like a bank statement, from creation to the sheet."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from characters.rules.base import Sheet
from characters.rules.game import Game
from characters.rules.ledger import CounterChange, Entry, Numbered, Reversal
from characters.rules.play import AwardKind


class Movement(NamedTuple):
    kind: AwardKind
    amount: int
    total: int

    @property
    def change(self) -> str:
        return f"{'+' * (self.amount > 0)}{self.kind.shown(self.amount)}"

    @property
    def label(self) -> str:
        return self.kind.label_for(self.amount)

    @property
    def balance(self) -> str:
        return self.kind.shown(self.total)


@dataclass
class StatementLine:
    number: int
    entry: Entry
    is_undone: bool
    movements: list[Movement]
    is_stray: bool = False
    landed: str = ""  # where a hit falls now, if an undo has moved it
    undone_by: int | None = None


class Statement:
    """Its lines are those after entry number `after`."""

    def __init__(self, game: Game[Any], sheet: Sheet, after: int = 0) -> None:
        draft, built = sheet.draft, sheet.draft.with_ledger([])
        self.hero_points, self.unit = game.starting_hero_points(built), game.hero_levels.unit
        self.gained = game.hero_points(built) - self.hero_points
        self.built_worth, self.worth = game.worth(built) - self.gained, game.worth(draft)
        self.opening = game.play.balances(built, game.evaluate(built))
        self.closing = game.play.balances(draft, sheet)
        self._kinds = [kind for kind in game.play.award_kinds if kind.key in self.closing]
        self._labels = {key: label for key, (label, _most) in game.play.maxima(sheet).items()}
        self._draft = draft
        self._progress, entries = draft.ledger.resume(draft, after)
        lines = {each.number: self._line(each) for each in entries}
        for line in lines.values():
            if isinstance(line.entry, Reversal) and (undone := lines.get(line.entry.of)) and undone.is_undone:
                undone.undone_by = undone.undone_by or (line.number if line.number > undone.number else None)
        self.lines = [line for line in lines.values() if line.number > after]

    def sums(self) -> list[tuple[str, ...]]:
        """For each balance: its label, what creation left, all that came in and went out, and the sheet's."""
        sums: list[tuple[str, ...]] = []
        for kind in self._kinds:
            moved = self._progress.gained[kind.key], self._progress.spent[kind.key]
            values = (self.opening[kind.key].value, *moved, self.closing[kind.key].value)
            sums.append((kind.label, *map(kind.shown, values)))
        return sums

    def _line(self, numbered: Numbered) -> StatementLine:
        number, entry, is_undone = numbered
        before, landed = self._totals(), "" if is_undone else self._landing(entry)
        self._progress.add(self._draft, numbered)
        movements = [Movement(kind, total - before[kind], total) for kind, total in self._totals().items()]
        return StatementLine(number, entry, is_undone, movements, number in self._progress.strays, landed)

    def _totals(self) -> dict[AwardKind, int]:
        return {kind: self.opening[kind.key].value + self._progress.net(kind.key) for kind in self._kinds}

    def _landing(self, entry: Entry) -> str:
        taken = entry.losses_after(self._progress.losses)
        if not isinstance(entry, CounterChange) or taken == entry.losses:
            return ""
        shares = [
            f"{self._labels.get(key, key.partition('.')[0].title())} -{loss}" for key, loss in taken.items()
        ]
        return ", ".join(shares) or "nothing"
