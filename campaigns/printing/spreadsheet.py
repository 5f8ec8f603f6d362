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


def crew_rows(crew: Sequence[CharacterView]) -> list[list[str | Decimal]]:
    """The headings, then each character. A figure that one lacks is blank."""
    counters = [{each.label: Decimal(each.current) for each in view.counters.values()} for view in crew]
    figures = [
        # A figure's key alone is not enough: players name some figures, such as their specialities.
        {(key, view.sheet.figures[key].label): Decimal(stat) for key, stat in view.sheet.stats().items()}
        for view in crew
    ]
    labels = list(dict.fromkeys(label for row in counters for label in row))
    columns = list(dict.fromkeys(column for row in figures for column in row))
    headings = [*(f"{label} now" for label in labels), *(label for _key, label in columns)]
    rows: list[list[str | Decimal]] = [["Name", "Player", "Summary", "Status", *headings]]
    for view, now, row in zip(crew, counters, figures, strict=True):
        status = ", ".join(badge.label for badge in view.badges)
        words = (view.draft.title, view.player, view.sheet.summary, status)
        rows.append(
            [*words, *(now.get(each, "") for each in labels), *(row.get(each, "") for each in columns)]
        )
    return rows


def crew_csv(crew: Sequence[CharacterView]) -> bytes:
    output = io.StringIO()
    csv.writer(output, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in crew_rows(crew)
    )
    return output.getvalue().encode("utf-8-sig")  # without the byte order mark, Excel guesses the encoding


def as_text(text: str) -> str:
    return f"'{text}" if MISREAD.match(unicodedata.normalize("NFKC", text)) else text
