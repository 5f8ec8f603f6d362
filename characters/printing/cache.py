"""Finished PDFs, kept in memory. Django's caches count entries, and a PDF may be of any size."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple

MAX_BYTES = 64_000_000


class Pdf(NamedTuple):
    filename: str
    content: bytes


class PdfCache:
    """Drops the least recently used. It dies with the process, so no upgrade or new font leaves it stale."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._pdfs: OrderedDict[bytes, Pdf] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()

    def get_or_make(self, inputs: object, make: Callable[[], Pdf]) -> Pdf:
        """The `repr` of `inputs` must spell out everything that reaches the PDF."""
        key = hashlib.sha256(repr(inputs).encode()).digest()
        with self._lock:
            if key in self._pdfs:
                self._pdfs.move_to_end(key)
                return self._pdfs[key]
        pdf = make()
        with self._lock:
            if key not in self._pdfs and len(pdf.content) <= self._max_bytes:
                self._pdfs[key] = pdf
                self._size += len(pdf.content)
            while self._size > self._max_bytes:
                self._size -= len(self._pdfs.popitem(last=False)[1].content)
        return pdf


pdfs = PdfCache(MAX_BYTES)
