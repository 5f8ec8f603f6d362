"""A three-way merge of choices, as JSON."""

from typing import Any

ABSENT: Any = object()


def merged(base: Any, ours: Any, theirs: Any) -> Any:
    """Both sides' changes from `base`. Where both changed one thing, ours stands."""
    if ours == base:
        return theirs
    sides = (base, ours, theirs)
    if all(isinstance(each, dict) for each in sides):
        pairs = {key: merged(*(each.get(key, ABSENT) for each in sides)) for key in [*ours, *theirs]}
        return {key: value for key, value in pairs.items() if value is not ABSENT}
    if all(map(_is_rows, sides)):
        old, our_rows, their_rows = ({row["id"]: row for row in each} for each in sides)
        # Both may have given one id to a new row.
        clashing = [
            row for key, row in their_rows.items() if key not in old and our_rows.get(key, row) != row
        ]
        return [*merged(old, our_rows, their_rows).values(), *clashing]
    return ours


def _is_rows(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) and "id" in row for row in value)
