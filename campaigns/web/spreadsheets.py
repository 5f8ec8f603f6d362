"""Writing spreadsheets in which users' text stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal

from xlsxwriter import Workbook

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# What a spreadsheet would run, or turn into a number, a date or a truth value, even in quotes.
MISREAD = re.compile(rf"\s*([-=+@#]|\W*\d|(true|false)$|{MONTH}\W*\d)", re.IGNORECASE)
WIDEST = 50  # in letters

CellValue = str | int | Decimal


def as_text(text: str) -> str:
    return f"'{text}" if MISREAD.match(unicodedata.normalize("NFKC", text)) else text


def from_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and as_text(cell[1:]) == cell else cell


def as_csv(rows: Sequence[Sequence[CellValue]]) -> bytes:
    output = io.StringIO()
    marked = ([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    # Quoted, or a spreadsheet that splits at semicolons could find a formula in the middle of a cell.
    csv.writer(output, quoting=csv.QUOTE_NONNUMERIC).writerows(marked)
    return output.getvalue().encode("utf-8-sig")  # without the byte order mark, Excel guesses the encoding


def as_xlsx(title: str, rows: Sequence[Sequence[CellValue]]) -> bytes:
    """The first row is the headings. It and the first column stay in view."""
    output = io.BytesIO()
    with Workbook(output, {"in_memory": True}) as book:
        sheet = book.add_worksheet(title[:31])
        bold, text = book.add_format({"bold": True, "bottom": 1}), book.add_format({"num_format": "@"})
        for place, column in enumerate(zip(*rows, strict=True)):
            # What is typed into a column of text stays text too, where 1-2 would become a date.
            is_text = any(column[1:]) and all(isinstance(cell, str) for cell in column)
            width = min(max(len(str(cell)) for cell in column) + 3, WIDEST)
            sheet.set_column(place, place, width, text if is_text else None)
            for number, cell in enumerate(column):
                if not isinstance(cell, str):
                    sheet.write_number(number, place, cell)
                elif cell.startswith("<r>") and cell.endswith("</r>"):  # XlsxWriter would take it for markup
                    sheet.write_rich_string(number, place, cell[:1], cell[1:2], cell[2:])
                elif cell:
                    sheet.write_string(number, place, cell, text if number else bold)
        sheet.freeze_panes(1, 1)
    return output.getvalue()
