"""A combatant's line in the order, for a GM or a player. Most are as they were at the last refresh."""

from sys import getsizeof
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from characters.api.rules import Counter
from characters.api.services import Face


class CombatantLine(NamedTuple):
    """All that its template is given, and so the cache's key."""

    key: str
    name: str
    face: Face
    initiative: int | None
    is_acting: bool
    badges: tuple[tuple[str, int | None], ...]
    length_name: str  # of what a badge counts
    hint: str
    counters: tuple[Counter, ...]
    is_hidden: bool = False
    link: str = ""  # where a GM opens or closes its details
    is_open: bool = False

    @cached(LRUCache(2_000_000, getsizeof), key=lambda line: line, lock=Lock())
    def html(self) -> SafeString:
        return render_to_string("campaigns/fights/_line.html", self._asdict())
