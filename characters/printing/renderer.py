"""WeasyPrint, as a program that `engine` starts. It imports nothing of the app, to stay small.

It first says whether it can run. Then it answers each request on its input, until that closes.
"""

import gc
import io
import logging
import pickle
import shutil
import signal
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

STEP, DONE, DROPPED, OUT_OF_MEMORY = "step", "done", "dropped", "out of memory"  # the kinds of reply


def write_pdf(html: str, stylesheets: Sequence[str], attachments: Mapping[str, bytes]) -> bytes:
    from weasyprint import Attachment

    files = [
        Attachment(file_obj=io.BytesIO(content), name=name, relationship="Source")
        for name, content in attachments.items()
    ]
    pdf: bytes = _lay_out(html, stylesheets).write_pdf(attachments=files, pdf_tags=True)
    return pdf


def missing_glyphs(html: str, stylesheets: Sequence[str]) -> set[str]:
    document = _lay_out(html, stylesheets)
    document.write_pdf()  # fonts learn what they lack as they are drawn
    return {chr(code) for font in document.fonts.values() for code in font.missing}


def write_part(html: str, stylesheets: Sequence[str]) -> bytes:
    """Without tags, which joining would lose."""
    pdf: bytes = _lay_out(html, stylesheets).write_pdf()
    return pdf


def join(parts: Sequence[bytes], blank: bytes, attachments: Mapping[str, bytes]) -> bytes:
    """Each part starts on an odd page. The first gives the title."""
    from pypdf import PdfReader, PdfWriter

    writer, filler = PdfWriter(io.BytesIO(parts[0])), PdfReader(io.BytesIO(blank))
    for part in parts[1:]:
        if len(writer.pages) % 2:
            writer.add_page(filler.pages[0])
        writer.append(io.BytesIO(part))
    for name, content in attachments.items():
        writer.add_attachment(name, content)
    writer.write(joined := io.BytesIO())
    return joined.getvalue()


JOBS: dict[str, Callable[..., object]] = {
    job.__name__: job for job in (write_pdf, missing_glyphs, write_part, join)
}


def _lay_out(html: str, stylesheets: Sequence[str]) -> Any:
    from weasyprint import HTML, URLFetcher

    # The document holds users' words, so it may fetch nothing. Only our stylesheets may read files.
    document = HTML(string=html, url_fetcher=URLFetcher(allowed_protocols={"data"}))
    return document.render(font_config=_fonts(), stylesheets=[_stylesheet(*stylesheets)])


@cache
def _stylesheet(*paths: str) -> Any:
    """As one, because each stylesheet is matched against every element."""
    from weasyprint import CSS, URLFetcher

    imports = "".join(f'@import "{Path(path).as_uri()}";' for path in paths)
    return CSS(string=imports, font_config=_fonts(), url_fetcher=URLFetcher(allowed_protocols={"file"}))


@cache
def _fonts() -> Any:
    from weasyprint.text.fonts import FontConfiguration

    return FontConfiguration()


def _has_pango() -> bool:
    try:
        import_module("weasyprint")
    except OSError:
        return False
    return True


class DroppedError(BaseException):
    """Not an Exception, so that nothing inside WeasyPrint catches it."""


class StepReporter(logging.Handler):
    """Passes on WeasyPrint's progress log. A job that may be dropped is told at each step whether it is."""

    may_be_dropped = False

    def emit(self, record: logging.LogRecord) -> None:
        _text, is_page, number = record.getMessage().partition("Creating layout - Page ")
        _reply((STEP, int(number) if is_page and number.isdecimal() else 0))
        is_loading_styles = "parsing CSS" in record.getMessage()  # which registers fonts, and must finish
        if self.may_be_dropped and pickle.load(sys.stdin.buffer) and not is_loading_styles:
            raise DroppedError


def _reply(answer: object) -> None:
    assert sys.__stdout__
    with open(sys.__stdout__.fileno(), "wb", closefd=False) as replies:
        pickle.dump(answer, replies)


def _limit_memory(most_bytes: int) -> None:
    if sys.platform == "linux":  # macOS does not enforce the limit, and Windows has none
        import resource

        with suppress(ValueError):  # the host has set a lower one
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))


def _end_in(seconds: int) -> None:
    """The server keeps the deadline. This ends a job that hangs after the server has been killed."""
    if sys.platform != "win32":
        signal.alarm(seconds)


def _next_outcome(reporter: StepReporter) -> tuple[str, object]:
    try:
        job, arguments, reporter.may_be_dropped, seconds = pickle.load(sys.stdin.buffer)
        _end_in(int(seconds) + 5)
        return DONE, JOBS[job](*arguments)
    except DroppedError:
        return DROPPED, None
    except MemoryError:
        return OUT_OF_MEMORY, None


def main() -> None:
    most_bytes, temporary_folder = sys.argv[1:]
    _limit_memory(int(most_bytes))
    progress, reporter = logging.getLogger("weasyprint.progress"), StepReporter()
    progress.setLevel(logging.INFO)

    gc.disable()  # layout makes objects by the hundred thousand, and few are garbage before it ends
    # Without Pango the import prints a banner, which must not get among the replies.
    with redirect_stdout(io.StringIO()), suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        _reply(_has_pango())
        progress.addHandler(reporter)  # only now, since the import logs steps of its own
        gc.freeze()
        while True:
            _reply(_next_outcome(reporter))
            _end_in(0)
            gc.collect()  # while nobody waits
    # A FontConfiguration deletes its temporary folder when it goes, which fails late in a shutdown.
    _fonts.cache_clear()
    gc.collect()
    shutil.rmtree(temporary_folder, ignore_errors=True)


if __name__ == "__main__":
    main()
