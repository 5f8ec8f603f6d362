"""The character file inside a record sheet PDF. Reading it needs neither Django nor WeasyPrint."""

import re
from io import BytesIO
from typing import Any

from characters.rules.files import character_file
from characters.rules.files.character_file import CharacterFile, UnreadableFileError

NAME = "sfrpg-character.json"
MAX_PDF_BYTES = 20_000_000
# Up to the end of its line, because someone's words in JSON meet a quotation mark first.
SIGNATURE = re.compile(rb"%PDF-\d\.\d[^\"\r\n]{0,80}[\r\n]")
# No stream may inflate past what a character file may be, and no picture decoder is started.
PDF_LIMITS: dict[str, Any] = {
    **{
        f"{codec}_maximum_output_length": character_file.MAX_BYTES
        for codec in ("zlib", "lzw", "run_length", "brotli")
    },
    "stream_filters_maximum_length": 2,
    "jbig2dec_binary": None,
}


def read_character(data: bytes) -> CharacterFile:
    """Read a character file, or a PDF that carries one. Raises UnreadableFileError."""
    start = _start_of_pdf(data)
    return character_file.read(data if start is None else _attached_file(data, start))


def _start_of_pdf(data: bytes) -> int | None:
    """Mail and web servers can leave bytes before the signature."""
    found = SIGNATURE.search(data)
    return found.start() if found else None


def _attached_file(data: bytes, start: int) -> bytes:
    # Slow to load, and most processes never read a PDF.
    from pypdf import PdfReader, apply_configuration
    from pypdf.errors import DependencyError, FileNotDecryptedError, LimitReachedError

    if len(data) > MAX_PDF_BYTES:
        raise UnreadableFileError(f"A PDF may be at most {MAX_PDF_BYTES // 1_000_000} MB.")
    try:
        with apply_configuration(**PDF_LIMITS):
            # A lenient reader repairs a damaged PDF by inflating every object stream in it.
            files = list(PdfReader(BytesIO(data[start:]), strict=True).attachment_list)
            attached = next((file.content for file in files if file.name == NAME), None)
            is_crew = any(file.name.startswith(NAME.replace(".json", "-")) for file in files)
    except LimitReachedError:
        raise UnreadableFileError(f"The PDF unpacks to too much. {character_file.TOO_LARGE}") from None
    except (FileNotDecryptedError, DependencyError):  # the dependency is the one that decrypts AES
        raise UnreadableFileError("The PDF is encrypted. Use a copy that has no password.") from None
    except Exception as problem:  # damage surfaces from pypdf as almost any built-in exception
        raise UnreadableFileError("The PDF is damaged or incomplete. Download it again.") from problem
    if attached is None and is_crew:
        raise UnreadableFileError(
            "This PDF holds several characters. "
            "Use one character's own record sheet, or save a file from its attachments."
        )
    if attached is None:
        raise UnreadableFileError(
            "The PDF carries no character file. Use a record sheet as SFRPG made it: "
            "scanning one, or printing it to a new PDF, drops the file."
        )
    return attached
