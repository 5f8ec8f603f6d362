"""PDFs, one at a time, from a process of their own: in this one, a layout would hold up every page."""

import atexit
import pickle
import subprocess
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

from django.contrib.staticfiles import finders

from characters.printing import renderer

WAIT_SECONDS = 20


class PdfUnavailableError(Exception):
    def __init__(self) -> None:
        super().__init__("PDFs need the Pango library, which is not installed.")


class PrinterBusyError(Exception):
    def __init__(self) -> None:
        super().__init__("Other sheets are being printed. Try again in a moment.")


class RendererProcess:
    """It ends when its input closes, so it never outlives this process, however that ends."""

    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", renderer.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Ctrl-C is for the server, which first finishes its requests
        )
        assert self.process.stdin
        assert self.process.stdout
        self._requests, self._replies = self.process.stdin, self.process.stdout
        self.has_pango: bool = pickle.load(self._replies)

    def ask(self, job: str, *arguments: object) -> Any:
        try:
            pickle.dump((job, arguments), self._requests)
            self._requests.flush()
            return pickle.load(self._replies)
        except BaseException as error:
            self.stop()  # or the next document would be given this one's reply
            error.add_note("The renderer has stopped. Its own error, if it had one, is above.")
            raise

    def stop(self) -> None:
        with suppress(BrokenPipeError), self.process:
            pass  # leaving closes the pipes, and waits


_running: RendererProcess | None = None
_start_lock = threading.Lock()
_turn_lock = threading.Lock()


@cache
def pdf_available() -> bool:
    return _renderer().has_pango


def write_pdf(html: str, stylesheets: Sequence[str], attachments: Mapping[str, bytes]) -> bytes:
    """A tagged PDF. `stylesheets` are static files, and `attachments` are contents by file name."""
    with _turn():
        pdf: bytes = _renderer().ask("write_pdf", _plain(html), _paths(stylesheets), dict(attachments))
        return pdf


def missing_glyphs(html: str, stylesheets: Sequence[str]) -> set[str]:
    """The characters of a document for which Pango finds no font."""
    with _turn():
        missing: set[str] = _renderer().ask("missing_glyphs", _plain(html), _paths(stylesheets))
        return missing


def _plain(html: str) -> str:
    """Unpickling a SafeString would load Django into the renderer."""
    return str.__str__(html)


def _paths(stylesheets: Sequence[str]) -> list[str | None]:
    return [finders.find(name) for name in stylesheets]


@contextmanager
def _turn() -> Iterator[None]:
    if not pdf_available():
        raise PdfUnavailableError
    if not _turn_lock.acquire(timeout=WAIT_SECONDS):
        raise PrinterBusyError
    try:
        yield
    finally:
        _turn_lock.release()


def _renderer() -> RendererProcess:
    """Started on first use, and again if it has died."""
    global _running
    with _start_lock:
        if not _running or _running.process.poll() is not None:
            _running = RendererProcess()
        return _running


@atexit.register
def _stop_renderer() -> None:
    if _running:
        _running.stop()
