"""Caches in a process's memory. Django's own count entries, and these may be of any size.

A key holds all that goes into the result, so nothing is ever invalidated, and no other process's write can
leave an entry stale.
"""

from collections.abc import Callable, Hashable
from contextlib import suppress
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Cache(Generic[K, V]):
    def __init__(self, max_bytes: int, size_of: Callable[[V], int]) -> None:
        self._entries: LRUCache[K, V] = LRUCache(max_bytes, size_of)
        self._lock = Lock()

    def get(self, key: K) -> V | None:
        with self._lock:
            return self._entries.get(key)

    def set(self, key: K, value: V) -> None:
        with self._lock, suppress(ValueError):  # larger than the whole cache
            self._entries[key] = value

    def get_or_set(self, key: K, make: Callable[[], V]) -> V:
        with self._lock, suppress(KeyError):
            return self._entries[key]
        result = make()
        self.set(key, result)
        return result
