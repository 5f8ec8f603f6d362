"""Who gets a renderer next. One stays running, and a second runs only while work is waiting."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from threading import Condition, Thread, Timer
from time import monotonic

from characters.printing.process import RendererProcess, RenderFailedError

WAIT_SECONDS = 20
SECONDS_BEFORE_A_SPARE = 1.0
SPARE_IDLE_SECONDS = 1.0
PARTS_WORTH_A_SPARE = 6  # fewer are done by the time that it has started


class PrinterBusyError(Exception):
    def __init__(self) -> None:
        super().__init__("Other sheets are being printed. Try again in a moment.")


@dataclass
class Errand:
    """How pressing a document is, and how far it has got."""

    is_wanted: bool = True  # or else only likely to be
    parts: int = 0  # none, if it is laid out as a whole
    parts_done: int = 0
    page: int = 0

    @property
    def rank(self) -> tuple[bool, bool]:
        return not self.is_wanted, bool(self.parts)


current_errand: ContextVar[Errand | None] = ContextVar("current_errand", default=None)


@dataclass(eq=False)
class Place:
    errand: Errand


class Renderers:
    def __init__(self) -> None:
        self._changed = Condition()
        self._queue: list[Place] = []
        self._main: RendererProcess | None = None
        self._spare: RendererProcess | None = None
        self._busy: set[RendererProcess] = set()
        self._spare_used_at = 0.0
        self._is_closed = False

    @contextmanager
    def turn(self, errand: Errand) -> Iterator[RendererProcess]:
        process = self._wait(Place(errand))
        try:
            yield process
        finally:
            self._release(process)

    def has_pressing_work(self) -> bool:
        with self._changed:
            return any(place.errand.is_wanted for place in self._queue)

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            for process in filter(None, (self._main, self._spare)):
                process.kill() if process in self._busy else process.stop()
            self._changed.notify_all()

    def _wait(self, place: Place) -> RendererProcess:
        errand, since = place.errand, monotonic()
        with self._changed:
            self._queue.append(place)
            try:
                while not self._is_closed:
                    is_next = place is min(self._queue, key=lambda each: each.errand.rank)
                    if is_next and (process := self._free(errand)):
                        self._busy.add(process)
                        return process
                    if (waited := monotonic() - since) >= WAIT_SECONDS:
                        break
                    is_long = errand.parts - errand.parts_done >= PARTS_WORTH_A_SPARE
                    if errand.is_wanted and (is_long or waited >= SECONDS_BEFORE_A_SPARE):
                        self._start_spare()
                    self._changed.wait(0.1)  # an errand may become wanted meanwhile
                raise PrinterBusyError
            finally:
                self._queue.remove(place)
                self._changed.notify_all()

    def _free(self, errand: Errand) -> RendererProcess | None:
        if self._main not in self._busy:
            if self._main and not self._main.is_alive:
                self._main.stop()
                self._main = None
            self._main = self._main or RendererProcess()
            return self._main
        spare = self._spare
        return spare if errand.is_wanted and spare and spare not in self._busy and spare.is_alive else None

    def _start_spare(self) -> None:
        """Nobody waits for it to load, since the other may come free first."""
        if self._spare:
            return
        with suppress(RenderFailedError, OSError):
            self._spare = RendererProcess()
            self._busy.add(self._spare)
            Thread(target=self._load, args=[self._spare], daemon=True).start()

    def _load(self, spare: RendererProcess) -> None:
        with suppress(RenderFailedError):
            spare.has_pango()
        self._release(spare)

    def _release(self, process: RendererProcess) -> None:
        with self._changed:
            self._busy.discard(process)
            if process is self._spare:
                self._spare_used_at = monotonic()
                timer = Timer(SPARE_IDLE_SECONDS, self._end_spare, [self._spare_used_at])
                timer.daemon = True
                timer.start()
            self._changed.notify_all()

    def _end_spare(self, idle_since: float) -> None:
        with self._changed:
            if self._spare and self._spare not in self._busy and self._spare_used_at == idle_since:
                self._spare.stop()
                self._spare = None
