"""WeasyPrint, as a program that `engine` starts. It imports nothing of the app, to stay small.

It first says whether it can run. Then it answers each request on its input, until that closes.
"""

import gc
import io
import pickle
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any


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


JOBS: dict[str, Callable[..., object]] = {"write_pdf": write_pdf, "missing_glyphs": missing_glyphs}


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


def main() -> None:
    output = sys.stdout.fileno()

    def reply(answer: object) -> None:
        with open(output, "wb", closefd=False) as replies:
            pickle.dump(answer, replies)

    gc.disable()  # layout makes objects by the hundred thousand, and few are garbage before it ends
    # Without Pango the import prints a banner, which must not get among the replies.
    with redirect_stdout(io.StringIO()), suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        reply(_has_pango())
        gc.freeze()
        while True:
            job, arguments = pickle.load(sys.stdin.buffer)
            reply(JOBS[job](*arguments))
            gc.collect()  # while nobody waits
    # A FontConfiguration deletes its temporary folder when it goes, which fails late in a shutdown.
    _fonts.cache_clear()
    gc.collect()


if __name__ == "__main__":
    main()
