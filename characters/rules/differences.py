"""What changed between two drafts, in words."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, NamedTuple

from characters.rules.base import Draft, Sheet
from characters.rules.choices import Choice
from characters.rules.game import Game

SHORT_TEXT = 80
CONTEXT = 40
LONGEST_EXCERPT = 400


class Change(NamedTuple):
    label: str
    before: str
    after: str


class Rewording(NamedTuple):
    """The part of a long text that changed, with a little of what surrounds it."""

    label: str
    lead: str
    removed: str
    added: str
    tail: str


@dataclass(frozen=True)
class Difference:
    changes: list[Change]
    rewordings: list[Rewording]
    effects: list[Change]

    def __bool__(self) -> bool:
        return bool(self.changes or self.rewordings or self.effects)

    def in_words(self) -> str:
        """As characters/_difference.html words it."""
        lines = [*map(_in_words, self.changes), *map(" ".join, self.rewordings)]
        return " ".join([*lines, *map(_in_words, self.effects)])


def _in_words(change: Change) -> str:
    link = "to" if change.before and change.after else "removed" if change.before else ""
    return f"{change.label} {change.before} {link} {change.after}"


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


def sorted_out(choices: list[Change], effects: list[Change]) -> Difference:
    changes, rewordings = [], []
    for change in choices:
        if max(len(change.before), len(change.after)) > SHORT_TEXT:
            rewordings.append(_rewording(change))
        else:
            changes.append(change)
    return Difference(changes, rewordings, effects)


def _rewording(change: Change) -> Rewording:
    old, new = change.before.split(), change.after.split()
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    lead, tail = " ".join(old[:start]), " ".join(old[len(old) - end :])
    return Rewording(
        change.label,
        lead if len(lead) <= CONTEXT else f"…{lead[-CONTEXT:]}",
        _clipped(" ".join(old[start : len(old) - end]), LONGEST_EXCERPT),
        _clipped(" ".join(new[start : len(new) - end]), LONGEST_EXCERPT),
        _clipped(tail, CONTEXT),
    )


def _shared_start(old: list[str], new: list[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, old, new)))


def _clipped(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]}…"


def in_a_list(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
