"""Which words of a transmission the crew gets. Plain Python."""

import re
from collections import Counter
from collections.abc import Collection
from random import Random

Word = tuple[str, int]  # its letters, and which of their occurrences, so that it outlasts edits around it
GAP = "[…]"
# Chinese and Japanese have no spaces, so each of their characters counts as a word.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
TOKEN = re.compile(rf"([{UNSPACED}]|[^\s{UNSPACED}]+)")
PUNCTUATION = ".,;:!?\"'“”‘’()[]…—–-"


def pieces(text: str) -> list[tuple[str, str, Word]]:
    """Each word as typed, after the space that comes before it."""
    parts, counts, found = TOKEN.split(text), Counter[str](), []
    for space, typed in zip(parts[::2], parts[1::2], strict=False):
        letters = typed.strip(PUNCTUATION).casefold() or typed
        counts[letters] += 1
        found.append((space, typed, (letters, counts[letters])))
    return found


def translate(text: str, percent: int, known: Collection[Word], chance: Random) -> list[Word]:
    """The known words, and as many more as bring them up to the share, rounded down."""
    words, had = [word for *_, word in pieces(text)], set(known)
    unknown = [word for word in words if word not in had]
    missing = len(words) * percent // 100 - (len(words) - len(unknown))
    return [*known, *chance.sample(unknown, max(missing, 0))]


def as_heard(text: str, known: Collection[Word]) -> str:
    """One gap stands for any run of other words, so it tells neither their number nor their lengths."""
    had, heard, in_gap = set(known), [], False
    for space, typed, word in pieces(text):
        if word in had:
            heard.append((" " if in_gap else space) + typed)
        elif not in_gap:
            heard.append(f" {GAP}")
        in_gap = word not in had
    return "".join(heard).strip()


def marked(text: str, known: Collection[Word]) -> list[tuple[str, str, bool]]:
    """For a GM: each word, after its space, and whether the crew has it."""
    had = set(known)
    return [(space, typed, word in had) for space, typed, word in pieces(text)]
