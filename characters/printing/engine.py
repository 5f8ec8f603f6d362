"""PDFs, from a process of their own: in this one, a layout would hold up every page."""

import atexit
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from threading import Lock
from typing import Any

from django.contrib.staticfiles import finders

from characters.printing.process import GaveWayError, RendererDiedError
from characters.printing.turns import Errand, Renderers, current_errand


class PdfUnavailableError(Exception):
    def __init__(self) -> None:
        super().__init__("PDFs need the Pango library, which is not installed.")


_renderers = Renderers()
atexit.register(_renderers.close)
_first_start = Lock()


def pdf_available() -> bool:
    with _first_start:
        return _has_pango()


@cache
def _has_pango() -> bool:
    with _renderers.turn(Errand()) as process:
        return process.has_pango()


def write_pdf(html: str, stylesheets: Sequence[str], attachments: Mapping[str, bytes]) -> bytes:
    """A tagged PDF. `stylesheets` are static files, and `attachments` are contents by file name."""
    pdf: bytes = _ask("write_pdf", _plain(html), _paths(stylesheets), dict(attachments))
    return pdf


def write_part(html: str, stylesheets: Sequence[str]) -> bytes:
    pdf: bytes = _ask("write_part", _plain(html), _paths(stylesheets))
    return pdf


def join(parts: Sequence[bytes], blank: bytes, attachments: Mapping[str, bytes]) -> bytes:
    pdf: bytes = _ask("join", parts, blank, dict(attachments))
    return pdf


def missing_glyphs(html: str, stylesheets: Sequence[str]) -> set[str]:
    """The characters of a document for which Pango finds no font."""
    missing: set[str] = _ask("missing_glyphs", _plain(html), _paths(stylesheets))
    return missing


def _plain(html: str) -> str:
    """Unpickling a SafeString would load Django into the renderer."""
    return str.__str__(html)


def _paths(stylesheets: Sequence[str]) -> list[str | None]:
    return [finders.find(name) for name in stylesheets]


def _ask(job: str, *arguments: object) -> Any:
    """Twice, if the renderer dies the first time."""
    with suppress(RendererDiedError):
        return _ask_once(job, arguments)
    return _ask_once(job, arguments)


def _ask_once(job: str, arguments: Sequence[object]) -> Any:
    if not pdf_available():
        raise PdfUnavailableError
    errand = current_errand.get() or Errand()

    def note(page: int) -> None:
        errand.page = page

    def must_give_way() -> bool:
        return not errand.is_wanted and _renderers.has_pressing_work()

    while True:
        with suppress(GaveWayError), _renderers.turn(errand) as process:
            check = None if errand.is_wanted else must_give_way
            return process.ask(job, *arguments, on_page=note, must_give_way=check)
