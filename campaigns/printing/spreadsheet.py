"""The crew as CSV: a row for each character, and a column for each figure."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal

from characters.api.services import CharacterView

MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# What a spreadsheet would run, or turn into a number, a date or a truth value, even in quotes.
MISREAD = re.compile(rf"\s*([-=+@#]|\W*\d|(true|false)$|{MONTH}\W*\d)", re.IGNORECASE)


def crew_csv(crew: Sequence[CharacterView]) -> bytes:
    figures = [
        # A figure's key alone is not enough: players name some figures, such as their specialities.
        {(key, view.sheet.figures[key].label): Decimal(stat) for key, stat in view.sheet.stats().items()}
        for view in crew
    ]
    columns = list(dict.fromkeys(column for row in figures for column in row))
    output = io.StringIO()
    writer = csv.writer(output, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["Name", "Player", "Summary", "Status", *(as_text(label) for _key, label in columns)])
    for view, row in zip(crew, figures, strict=True):
        words = (view.draft.title, view.player, view.sheet.summary, view.status.label)
        writer.writerow([*map(as_text, words), *(row.get(column, "") for column in columns)])
    return output.getvalue().encode("utf-8-sig")  # without the byte order mark, Excel guesses the encoding


def as_text(text: str) -> str:
    return f"'{text}" if MISREAD.match(unicodedata.normalize("NFKC", text)) else text
