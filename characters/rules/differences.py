"""What changed between two drafts, in words."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from characters.rules.base import Draft, Sheet
from characters.rules.choices import Choice
from characters.rules.game import Game


class Change(NamedTuple):
    label: str
    before: str
    after: str


def changed_choices(game: Game[Any], before: Draft, after: Draft) -> list[Change]:
    return changes_between(game.choices(before), game.choices(after))


def changes_between(before: Iterable[Choice], after: Iterable[Choice]) -> list[Change]:
    old, new = ({choice.key: choice for choice in choices} for choices in (before, after))
    changes = []
    for key, choice in (new | {key: choice for key, choice in old.items() if key not in new}).items():
        if old.get(key) == new.get(key):
            continue
        was, now = (side[key].text if key in side else choice.absent for side in (old, new))
        if key in old and key in new and choice.parts:
            moved = [pair for pair in zip(old[key].parts, choice.parts, strict=True) if pair[0] != pair[1]]
            was, now = (", ".join(pair[side] for pair in moved) for side in (0, 1))
        if was != now:
            changes.append(Change(choice.label, was, now))
    return changes


def changed_figures(before: Sheet, after: Sheet) -> list[Change]:
    """The knock-on effects: every figure with a place of its own on the sheet that moved."""
    return [
        Change(figure.short_label, str(old), str(figure))
        for key, figure in after.figures.items()
        if figure.abbreviation and (old := before.figures.get(key)) and old.value != figure.value
    ]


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
    for (old, old_sheet), (new, new_sheet) in pairwise((draft, game.evaluate(draft)) for draft in drafts):
        changes, effects = changed_choices(game, old, new), _effects_in_words(old_sheet, new_sheet)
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


def in_a_list(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
