"""Readable differences between revisions."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Any, NamedTuple

from characters.models import Revision
from characters.reading import Reading
from characters.rules.base import Draft, Sheet
from characters.rules.differences import Change, changed_choices, changed_figures
from characters.rules.game import Game

SHORT_TEXT = 80
CONTEXT = 40
LONGEST_EXCERPT = 400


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


def difference(before: Reading, after: Reading) -> Difference:
    found = difference_between(after.character.game, before.draft, before.sheet, after.draft, after.sheet)
    found.changes.extend(changed_portrait(before.description, after.description))
    return found


def changed_portrait(before: Revision, after: Revision) -> list[Change]:
    old, new = before.portrait_id, after.portrait_id
    change = Change("Portrait", "a picture" if old else "", "a new picture" if new else "")
    return [change] if old != new else []


def difference_between(
    game: Game[Any], old: Draft, old_sheet: Sheet, new: Draft, new_sheet: Sheet
) -> Difference:
    return sorted_out(changed_choices(game, old, new), changed_figures(old_sheet, new_sheet))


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
