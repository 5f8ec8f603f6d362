"""Users' names for things, as the names of files."""

import re
import unicodedata

MOST_LETTERS = 50  # of up to four bytes each, where file systems allow 255 bytes
JOINERS = "\u200c\u200d"  # part of the spelling in Persian and Sinhala


def file_stem(name: str, most: int = MOST_LETTERS) -> str:
    """Like Django's `slugify`, which drops the marks that many scripts write their vowels with."""
    kept, in_word = [], False
    for letter in unicodedata.normalize("NFC", name).lower():
        is_mark = unicodedata.category(letter).startswith("M") or letter in JOINERS
        in_word = letter.isalnum() or (in_word and is_mark)
        if in_word or letter.isspace() or letter in "-_":
            kept.append(letter)
    return re.sub(r"[-\s]+", "-", "".join(kept)).strip("-_")[:most].rstrip("-")
