"""The record of which choices the app filled in, and so may change. All others are the player's own.

It is in the stash, which no undo or restore touches. So it is kept by place and value, earlier values too,
and a choice that comes back is known again.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from characters.rules.base import Draft

FILLED = "filled"  # in the stash: by `PLACE=VALUE`, how many of the points there are the player's own
MOST_REMEMBERED = 400

Present = Callable[[], set[str]]  # the draft's choices as they stand, each as `PLACE=VALUE`


def remember(draft: Draft, added: dict[str, int], present: Present) -> None:
    if not added:
        return
    record = {key: own for key, own in draft.stash.get(FILLED, {}).items() if key not in added} | added
    if (excess := len(record) - MOST_REMEMBERED) > 0:
        kept = present()
        for key in [key for key in record if key not in kept][:excess]:
            del record[key]
    draft.stash[FILLED] = record


@contextmanager
def forgetting_what_is_set(draft: Draft, present: Present) -> Iterator[None]:
    """A value that the player sets is theirs, even if the app once filled in the same."""
    record = draft.stash.get(FILLED)
    before = present() if record else set()
    yield
    if record and draft.stash.get(FILLED) is record:  # or else the player asked the app to fill
        for key in present() - before:
            record.pop(key, None)
