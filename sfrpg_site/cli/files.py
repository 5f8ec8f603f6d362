"""Character files named on the command line."""

import logging
import sys
from enum import IntEnum
from pathlib import Path

from characters.printing.attachment import MAX_PDF_BYTES, read_character
from characters.rules.files.character_file import CharacterFile, UnreadableFileError


class Exit(IntEnum):
    """Of several, the highest stands."""

    OK = 0
    ILLEGAL = 1
    FAILED = 2


def load(name: str) -> CharacterFile:
    """Raises UnreadableFileError, whatever the cause."""
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it narrates damage that our message sums up
    try:
        with Path(name).open("rb") as file:
            data = file.read(MAX_PDF_BYTES + 1)  # enough to tell that a file is too large
    except OSError as error:
        raise UnreadableFileError(f"Cannot read it: {error.strerror}.") from error
    return read_character(data)


def complain(command: str, name: str, message: object) -> None:
    print(f"sfrpg {command}: {name}: {message}", file=sys.stderr)
