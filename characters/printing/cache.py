"""Finished PDFs, kept in memory."""

from typing import NamedTuple

from characters.keeping import Kept

MAX_BYTES = 24_000_000


class Pdf(NamedTuple):
    filename: str
    content: bytes


class PdfCache(Kept[Pdf]):
    def __init__(self, max_bytes: int) -> None:
        super().__init__(max_bytes, lambda pdf: len(pdf.content))


pdfs = PdfCache(MAX_BYTES)
