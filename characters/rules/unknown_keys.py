"""Keys in a build that its catalogue lacks."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple


class UnknownKey(NamedTuple):
    field: str
    key: str
    kind: str
    known: list[str]


# A field of the build, the keys that it holds, a noun for one, and the keys that it may hold.
Lookup = tuple[str, Iterable[str | None], str, Collection[str]]


def unknown_among(lookups: Iterable[Lookup]) -> Iterator[UnknownKey]:
    for field, keys, kind, known in lookups:
        for key in keys:
            if key is not None and key not in known:
                yield UnknownKey(f"build.{field}", key, kind, list(known))
