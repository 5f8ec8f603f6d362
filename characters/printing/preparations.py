"""PDFs in the making. Each has a thread of its own, and is shared by all the requests that ask for it."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field
from threading import Lock, Thread
from time import monotonic
from typing import NamedTuple

from characters.printing.document import Document, Paper
from characters.printing.turns import Errand, PrinterBusyError, current_errand

MOST_AT_ONCE = 16
MOST_AHEAD = 2  # one that is merely likely starts only while fewer are under way
OUTCOME_KEPT_SECONDS = 10  # for a page that is between two of its requests


class Pdf(NamedTuple):
    filename: str
    content: bytes
    was_wanted: bool = True


@dataclass
class Preparation:
    errand: Errand
    outcome: Future[Pdf] = field(default_factory=Future)
    ended_at: float | None = None

    def start(self, make: Callable[[], Document], paper: Paper, keep: Callable[[Pdf], object]) -> None:
        """`make` runs in the caller's thread, which has the request's database connection."""
        try:
            Thread(target=self._run, args=[make(), paper, keep], daemon=True).start()
        except Exception as error:
            self._end(error)

    def _run(self, document: Document, paper: Paper, keep: Callable[[Pdf], object]) -> None:
        current_errand.set(self.errand)
        try:
            pdf = Pdf(document.filename, document.as_pdf(paper), self.errand.is_wanted)
            keep(pdf)
        except Exception as error:
            self._end(error)
        else:
            self._end(pdf)

    def _end(self, outcome: Pdf | Exception) -> None:
        self.ended_at = monotonic()
        if isinstance(outcome, Exception):
            self.outcome.set_exception(outcome)
        else:
            self.outcome.set_result(outcome)


class Preparations:
    def __init__(self) -> None:
        self._all: dict[Hashable, Preparation] = {}
        self._lock = Lock()

    def join(self, key: Hashable, *, is_wanted: bool) -> tuple[Preparation, bool]:
        """With whether it is new, in which case the caller must start it."""
        with self._lock:
            self._all = {name: each for name, each in self._all.items() if self._is_of_use(each)}
            if found := self._all.get(key):
                return found, False
            under_way = sum(each.ended_at is None for each in self._all.values())
            if under_way >= (MOST_AT_ONCE if is_wanted else MOST_AHEAD):
                raise PrinterBusyError
            self._all[key] = Preparation(Errand(is_wanted))
            return self._all[key], True

    def forget(self, key: Hashable, preparation: Preparation) -> None:
        with self._lock:
            if self._all.get(key) is preparation:
                del self._all[key]

    @staticmethod
    def _is_of_use(each: Preparation) -> bool:
        if each.ended_at is None or not each.outcome.done():
            return True
        is_awaited = each.errand.is_wanted or not each.outcome.exception()
        return is_awaited and monotonic() - each.ended_at < OUTCOME_KEPT_SECONDS
