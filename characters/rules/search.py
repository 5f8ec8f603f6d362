"""Finding and sorting things by name, whatever the letter case and accents.

Every search goes through `has_words`, and none through the database, whose two kinds fold letters
differently. static/js/reference.js does the same as you type, from `VOCABULARY`.
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from characters.rules.everyday_words import EVERYDAY_WORDS, FILLER_WORDS

SHORTEST_GUESS = 3
# What Unicode does not take apart, and the apostrophe that phones type.
SPELLINGS = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "þ": "th", "æ": "ae", "œ": "oe", "ß": "ss"} | {
    "\N{LATIN SMALL LETTER DOTLESS I}": "i",
    "\N{RIGHT SINGLE QUOTATION MARK}": "'",
}
VOCABULARY = {
    "everyday": EVERYDAY_WORDS,
    "fillers": FILLER_WORDS,
    "spellings": SPELLINGS,
    "shortest": SHORTEST_GUESS,
}
_RESPELLING = str.maketrans(SPELLINGS)


class SearchWord(NamedTuple):
    letters: str
    meanings: tuple[str, ...] = ()


def plain(text: str) -> str:
    if text.isascii():
        return text.lower()
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def folded(text: str) -> str:
    """As someone would type it on an English keyboard."""
    return plain(text).translate(_RESPELLING)


def has_words(text: str, search: str, *, literally: bool = False) -> bool:
    """Whether the text holds every word, in any order, or else what a game calls it.

    Names and what people have written are searched `literally`.
    """
    searched = folded(text) if search else ""
    return all(
        letters in searched or any(starts_a_word(meaning, searched) for meaning in meanings)
        for letters, meanings in _words_of(search, literally)
    )


@lru_cache(maxsize=32)
def _words_of(search: str, literally: bool) -> list[SearchWord]:
    words = list(dict.fromkeys(folded(search).split()))
    if literally:
        return [SearchWord(word) for word in words]
    telling = [word for word in words if word not in FILLER_WORDS] or words
    return [SearchWord(word, _meanings_of(word)) for word in telling]


def _meanings_of(word: str) -> tuple[str, ...]:
    singular = word.removesuffix("s")
    if len(singular) < SHORTEST_GUESS:
        return ()
    meant = (meant for everyday, meant in EVERYDAY_WORDS.items() if starts_a_word(singular, everyday))
    return singular, *" ".join(meant).split()


def starts_a_word(start: str, words: str) -> bool:
    """Both are folded already."""
    return f" {start}" in f" {words}"


def name_order(name: object) -> list[str | int]:
    """A key that sorts as a person would: Élodie among the Es, and Guard 2 before Guard 10."""
    parts = re.split(r"(\d{1,18})", re.sub(r"^\W+", "", folded(str(name))))
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]
