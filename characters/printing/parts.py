"""A long document as separate PDFs, joined. Others take their turns between the parts, and each is kept."""

from collections import deque
from collections.abc import Mapping, Sequence
from contextvars import copy_context
from functools import partial
from hashlib import sha256
from threading import Lock, Thread

from characters.cache import Cache
from characters.printing import engine
from characters.printing.turns import Errand, current_errand

_parts: Cache[tuple[bytes, tuple[str, ...]], bytes] = Cache(6_000_000, len)


def write_pdf(
    markups: Sequence[str], blank: str, stylesheets: Sequence[str], attachments: Mapping[str, bytes]
) -> bytes:
    """`blank` is the page that follows a part which ends on an odd one."""
    errand = current_errand.get() or Errand()
    errand.parts, errand.parts_done = len(markups) + 1, 0
    left, lock = deque([*markups, blank]), Lock()
    pdfs: dict[str, bytes] = {}
    errors: list[Exception] = []

    def work() -> None:
        current_errand.set(errand)
        while not errors:
            with lock:
                if not left:
                    return
                markup = left.popleft()
            key = sha256(markup.encode()).digest(), tuple(stylesheets)
            try:
                pdfs[markup] = _parts.get_or_set(key, partial(engine.write_part, markup, stylesheets))
            except Exception as error:
                errors.append(error)
            with lock:
                errand.parts_done += 1

    # One for each renderer. A thread pool's threads would hold up the server's exit.
    threads = [Thread(target=copy_context().run, args=[work], daemon=True) for _ in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    if errors:
        raise errors[0]
    return engine.join([pdfs[markup] for markup in markups], pdfs[blank], attachments)
