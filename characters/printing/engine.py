"""WeasyPrint, loaded on first use and run one document at a time."""

import atexit
import gc
import io
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from functools import cache
from importlib import import_module
from typing import Any

from django.contrib.staticfiles import finders
from PIL import ImageFile

WAIT_SECONDS = 20

# Two threads in one FontConfiguration corrupt GLib's lists, and taking turns is faster anyway.
_lock = threading.Lock()
_import_lock = threading.Lock()


class PdfUnavailableError(Exception):
    def __init__(self) -> None:
        super().__init__("PDFs need the Pango library, which is not installed.")


class PrinterBusyError(Exception):
    def __init__(self) -> None:
        super().__init__("Other sheets are being printed. Try again in a moment.")


@cache
def pdf_available() -> bool:
    # Without Pango the import prints a banner. Swapping stdout is safe in one thread at a time only.
    with _import_lock, redirect_stdout(io.StringIO()):
        try:
            import_module("weasyprint")
        except OSError:
            return False
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # WeasyPrint turns it on, which would let half a portrait in
    return True


def write_pdf(html: str, stylesheets: Sequence[str], attachments: Mapping[str, bytes]) -> bytes:
    """A tagged PDF. `stylesheets` are static files, and `attachments` are contents by file name."""
    with _turn():
        from weasyprint import Attachment

        files = [
            Attachment(file_obj=io.BytesIO(content), name=name, relationship="Source")
            for name, content in attachments.items()
        ]
        pdf: bytes = _lay_out(html, stylesheets).write_pdf(attachments=files, pdf_tags=True)
        return pdf


def missing_glyphs(html: str, stylesheets: Sequence[str]) -> set[str]:
    """The characters of a document for which Pango finds no font."""
    with _turn():
        document = _lay_out(html, stylesheets)
        document.write_pdf()  # fonts learn what they lack as they are drawn
        return {chr(code) for font in document.fonts.values() for code in font.missing}


@contextmanager
def _turn() -> Iterator[None]:
    if not pdf_available():
        raise PdfUnavailableError
    if not _lock.acquire(timeout=WAIT_SECONDS):
        raise PrinterBusyError
    try:
        yield
    finally:
        _lock.release()


def _lay_out(html: str, stylesheets: Sequence[str]) -> Any:
    from weasyprint import HTML, URLFetcher

    # The document holds users' words, so it may fetch nothing. Only our stylesheets may read files.
    document = HTML(string=html, url_fetcher=URLFetcher(allowed_protocols={"data"}))
    return document.render(font_config=_fonts(), stylesheets=[_stylesheet(name) for name in stylesheets])


@cache
def _stylesheet(name: str) -> Any:
    from weasyprint import CSS, URLFetcher

    fetcher = URLFetcher(allowed_protocols={"file"})
    return CSS(filename=finders.find(name), font_config=_fonts(), url_fetcher=fetcher)


@cache
def _fonts() -> Any:
    from weasyprint.text.fonts import FontConfiguration

    return FontConfiguration()


@atexit.register
def _release_fonts() -> None:
    """A FontConfiguration deletes its temporary folder when it goes, which fails late in a shutdown."""
    _fonts.cache_clear()
    gc.collect()
