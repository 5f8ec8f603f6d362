"""Results kept in a process's memory. Django's caches count entries, and these may be of any size.

A key is made of all that goes into the result, never of an id or a version. So nothing is ever invalidated,
and no other process's write can leave an entry stale. Entries die with the process, and so with an upgrade.
"""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


def fingerprint(inputs: object) -> bytes:
    return hashlib.sha256(inputs if isinstance(inputs, bytes) else repr(inputs).encode()).digest()


class Kept(Generic[T]):
    """Drops the least recently used."""

    def __init__(self, max_bytes: int, size_of: Callable[[T], int]) -> None:
        self._max_bytes, self._size_of = max_bytes, size_of
        self._entries: OrderedDict[bytes, tuple[T, int]] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()

    def get_or_make(self, inputs: object, make: Callable[[], T]) -> T:
        """The `repr` of `inputs` must spell out everything that reaches the result."""
        key = fingerprint(inputs)
        with self._lock:
            if key in self._entries:
                self._entries.move_to_end(key)
                return self._entries[key][0]
        result = make()
        self._keep(key, result)
        return result

    def put(self, inputs: object, result: T) -> None:
        """The exception: its key may be an id, so whoever takes the result must check that it still holds."""
        self._keep(fingerprint(inputs), result)

    def take(self, inputs: object) -> T | None:
        """What is taken is no longer kept, so the caller may change it."""
        with self._lock:
            return self._drop(fingerprint(inputs))

    def _keep(self, key: bytes, result: T) -> None:
        size = self._size_of(result)
        with self._lock:
            self._drop(key)
            if size <= self._max_bytes:
                self._entries[key] = result, size
                self._size += size
            while self._size > self._max_bytes:
                self._drop(next(iter(self._entries)))

    def _drop(self, key: bytes) -> T | None:
        result, size = self._entries.pop(key, (None, 0))
        self._size -= size
        return result
