"""What a set would do to a hero, before it is taken."""

from typing import NamedTuple

from .catalogue import CharacteristicSet
from .characteristics import SHORT_NAMES
from .draft import Draft
from .evaluation import evaluate
from .sheet import Sheet


class Shift(NamedTuple):
    name: str
    before: int
    after: int
    roll: str  # the new roll, if it changes

    @property
    def change(self) -> int:
        return self.after - self.before

    @property
    def kept(self) -> int:
        return max(min(self.before, self.after), 0)

    @property
    def reach(self) -> int:
        return max(self.before, self.after, 0)

    @property
    def scale(self) -> int:
        return max(self.reach * 5 // 4, 1)


class SetPreview(NamedTuple):
    shifts: list[Shift]
    violations: list[str]  # the rules that taking it would break, but for the count of sets and their budget


def preview(draft: Draft, sheet: Sheet, entry: CharacteristicSet) -> SetPreview:
    """A set that is taken shows what it gives. Any other shows what taking it once would."""
    is_taken = entry.key in draft.build.sets
    others = [key for key in draft.build.sets if key != entry.key]
    build = draft.build.model_copy(update={"sets": others if is_taken else [*others, entry.key]})
    other = evaluate(draft.model_copy(update={"build": build}))
    before, after = (other, sheet) if is_taken else (sheet, other)
    shifts = []
    for key in filter(entry.characteristics.get, SHORT_NAMES):
        old, new = before.score(key), after.score(key)
        roll = str(new.roll) if str(new.roll) != str(old.roll) else ""
        shifts.append(Shift(SHORT_NAMES[key], old.value.value, new.value.value, roll))
    known = {finding.message for finding in sheet.errors}
    violations = [
        each.message
        for each in after.errors
        if each.code in ("too-fast", "too-low") and each.message not in known
    ]
    return SetPreview(shifts, violations)
