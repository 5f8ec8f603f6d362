"""Two sheets side by side, both as played. Whatever judges or previews a change asks this."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from characters.rules.base import Sheet
from characters.rules.differences import Change, Difference, changed_choices, changed_figures, sorted_out
from characters.rules.figures import Figure
from characters.rules.findings import Finding
from characters.rules.game import Game
from characters.rules.ledger_findings import OVERSPENT, STRAY
from characters.rules.play import Counter

MOST_NAMED = 3


def digest_of(values: Iterable[object]) -> str:
    """For a form to post, so that what is confirmed is what was shown."""
    return hashlib.sha256(repr(list(values)).encode()).hexdigest()[:16]


@dataclass
class Comparison:
    game: Game[Any]
    before: Sheet
    after: Sheet
    other_changes: Sequence[Change] = ()  # to what no sheet holds, such as the portrait

    def __bool__(self) -> bool:
        return any(self._everything)

    @property
    def moves_anything(self) -> bool:
        """Whether a choice or a figure differs, whatever the rules say of either side."""
        return bool(self.difference or self.details or self.wounds)

    @property
    def digest(self) -> str:
        return digest_of(self._everything)

    @property
    def _everything(self) -> tuple[object, ...]:
        violations = [finding.message for finding in self.violations]
        return self.difference, self.details, self.wounds, self.revived, self.warnings, violations

    @cached_property
    def choices(self) -> list[Change]:
        """With the gear, traits and life stage that play has led to."""
        old, new = (self.game.play.as_played(sheet.draft, sheet) for sheet in (self.before, self.after))
        return changed_choices(self.game, old, new)

    @cached_property
    def difference(self) -> Difference:
        return sorted_out([*self.choices, *self.other_changes], changed_figures(self.before, self.after))

    @cached_property
    def details(self) -> list[Change]:
        """The checks and other figures that moved, came or went, beyond those in the difference."""
        old, new = self.before.figures, self.after.figures
        changes = [
            Change(figure.label, _shown(old.get(key)), _shown(new.get(key)))
            for key, figure in (old | new).items()
            if not (figure.abbreviation and key in old and key in new)
        ]
        return [change for change in changes if change.before != change.after]

    @cached_property
    def wounds(self) -> list[Change]:
        """What is left of each counter that is below its maximum on either side."""
        old, new = ({each.label: each for each in side.values()} for side in self._counters)
        pairs = [(label, old.get(label), new.get(label)) for label in old | new]
        return [
            Change(f"{label} left", _left(was), _left(now))
            for label, was, now in pairs
            if any(each and each.lost for each in (was, now)) and _left(was) != _left(now)
        ]

    @cached_property
    def revived(self) -> list[str]:
        """The entries that counted for nothing, and count again."""
        undone = len(self.after.draft.ledger) != len(self.before.draft.ledger)
        return [
            f"Entry {number}, “{entry.title}”, counts again."
            for number, entry in self.before.strays.items()
            if number not in self.after.strays and not undone
        ]

    @property
    def side_effects(self) -> list[str]:
        """What breaks no rule, and nobody would expect."""
        return [
            *filter(None, [self._condition_change]),
            *self.game.play.side_effects(self.before, self.after),
        ]

    @cached_property
    def warnings(self) -> list[str]:
        """What must be said before the change is made."""
        conflicts = [finding for finding in self._new_errors if finding.is_about_ledger]
        is_debt_said = any(finding.code == OVERSPENT for finding in conflicts)
        unsaid = [each for each in conflicts if each.code == STRAY][MOST_NAMED:]
        return [
            *self.side_effects,
            *(each.in_full for each in conflicts if each not in unsaid),
            *([f"Later entries that would count for nothing too: {len(unsaid)}."] if unsaid else []),
            *([] if is_debt_said else self._debts),
        ]

    @property
    def violations(self) -> list[Finding]:
        """The rules that are newly broken, beyond those in the warnings."""
        return [finding for finding in self._new_errors if not finding.is_about_ledger]

    @cached_property
    def _new_errors(self) -> list[Finding]:
        known = {finding.message for finding in self.before.errors}
        return [finding for finding in self.after.errors if finding.message not in known]

    @property
    def _debts(self) -> list[str]:
        """Before any play, overspending is just something still to mend in the builder."""
        old, new = self.before.figures, self.after.figures
        return [
            f"That would leave a debt of {kind.in_words(-new[kind.key].value)}."
            for kind in self.game.play.award_kinds
            if self.after.draft.ledger and new[kind.key].value < min(old[kind.key].value, 0)
        ]

    @cached_property
    def _counters(self) -> list[dict[str, Counter]]:
        return [self.game.play.counters(sheet.draft, sheet) for sheet in (self.before, self.after)]

    @property
    def _condition_change(self) -> str:
        if not self.after.draft.ledger:  # unharmed, whatever a half-made build's counters come to
            return ""
        was, would_be = map(self.game.play.condition, self._counters)
        if was == would_be:
            return ""
        state = f"be {would_be.lower()}" if would_be else f"no longer be {was.lower()}"
        left = [f"{each.label} {_left(each)}" for each in self._counters[1].values() if each.lost]
        remedy = " Wounds stay when a maximum falls: heal first to avoid it." if would_be else ""
        return f"{self.after.draft.title} would {state}{', with ' * bool(left)}{', '.join(left)}.{remedy}"


def _shown(figure: Figure | None) -> str:
    return str(figure) if figure else ""


def _left(counter: Counter | None) -> str:
    return f"{counter.current} of {counter.maximum}" if counter else ""
