"""Bytes to text, for files as people save them."""

import sys
from typing import NamedTuple

import chardet

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
WINDOWS = ("cp1250", "cp1251", "cp1252", "cp1253", "cp932")


class Decoded(NamedTuple):
    text: str
    notice: str  # for the reader, if the encoding is a guess


class NotTextError(Exception):
    pass


def decode(data: bytes) -> Decoded:
    found = chardet.detect(
        data, max_bytes=sys.maxsize, include_encodings=UNICODE + WINDOWS, compat_names=False
    )
    if not (encoding := found["encoding"]):
        raise NotTextError
    # A file cut off partway through a letter is left for its parser to call incomplete.
    text = data.decode(encoding, errors="replace")
    if encoding in UNICODE or data.isascii():
        return Decoded(text, "")
    return Decoded(
        text,
        f"The file is not UTF-8, so its encoding was guessed: Windows-{encoding.removeprefix('cp')}. "
        "If any letters look wrong, save it as UTF-8 and try again.",
    )
