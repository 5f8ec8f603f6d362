"""Which change to a build moved which figure."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from characters.rules.base import Draft, Sheet
from characters.rules.comparison import Comparison
from characters.rules.differences import Change, in_a_list
from characters.rules.game import Game


class Consequence(NamedTuple):
    changes: list[Change]
    effects: str


def consequences(game: Game[Any], before: Draft, after: Draft) -> list[Consequence]:
    """Each change to the build with its knock-on effects, found by making the changes one at a time."""
    start = before.model_copy(update={"name": after.name, "profile": after.profile})
    moved = start.model_copy(update={"build": start.build.model_copy(deep=True)})
    game.adopt(moved, after.rulebook)
    builds = _one_at_a_time(moved.build.model_dump(), after.build.model_dump())
    drafts = [
        start,
        moved,
        *(after.model_copy(update={"build": after.build.model_validate(b)}) for b in builds),
    ]
    found = []
    for old, new in pairwise(map(game.evaluate, drafts)):
        changes, effects = Comparison(game, old, new).choices, _effects_in_words(old, new)
        if changes or effects:
            found.append(Consequence(changes or [Change("House rules", "", "updated")], effects))
    return found


def _one_at_a_time(old: Any, new: Any) -> Iterator[Any]:
    """The values on the way from `old` to `new`. Removals come first, so none outgrows a limit."""
    if old == new:
        return
    if _is_rows(old) and _is_rows(new):
        for rows in _entry_by_entry(*({row["id"]: row for row in side} for side in (old, new)), nested=False):
            yield list(rows.values())
    elif isinstance(old, dict) and isinstance(new, dict):
        yield from _entry_by_entry(old, new, nested=True)
    else:
        yield new


def _entry_by_entry(old: dict[str, Any], new: dict[str, Any], *, nested: bool) -> Iterator[dict[str, Any]]:
    for gone in [key for key in old if key not in new]:
        yield (old := {key: value for key, value in old.items() if key != gone})
    for key, value in new.items():
        if old.get(key) != value:
            for between in _one_at_a_time(old.get(key), value) if nested else [value]:
                yield (old := old | {key: between})


def _is_rows(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) and "id" in row for row in value)


def _effects_in_words(before: Sheet, after: Sheet) -> str:
    """Such as “MAB and RAB +1”."""
    by_amount: dict[str, list[str]] = {}
    for key, figure in after.figures.items():
        if figure.abbreviation and (old := before.figures.get(key)) and (moved := figure.value - old.value):
            by_amount.setdefault(figure.notation.show_change(moved), []).append(figure.short_label)
    return "; ".join(f"{in_a_list(labels)} {amount}" for amount, labels in by_amount.items())
