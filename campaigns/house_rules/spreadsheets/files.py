"""The rows of text in a CSV, .xlsx or .ods file."""

import csv
import io
import json
import subprocess
import sys
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from django import forms
from xlsxwriter.utility import xl_col_to_name

from characters.api.catalogue import NotTextError, decode
from characters.api.rules import tidy_line

MAX_BYTES = 2_000_000
MAX_UNPACKED = 20_000_000
MAX_TEXT = 2_000_000
MAX_ROWS = 5_000
MAX_COLUMNS = 500
MAX_SECONDS = 5
TOP_ROWS = 100  # the filled rows in which headings are looked for
DELIMITERS = ",;\t|"
READER = Path(__file__).with_name("workbook_reader.py")
OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"
SAVE_AS = "In your spreadsheet, save it as .xlsx, .ods or CSV, with no password."
SIZE = f"A sheet may have {MAX_ROWS:,} rows and {MAX_COLUMNS} columns."
COPY = "Copy just the table to a new file."

NumberedRow = tuple[int, list[str]]  # numbered as the spreadsheet numbers it


class UnusableCell(str):
    """What a cell shows, if it is neither text nor a number."""

    what: str


@dataclass
class Worksheet:
    name: str = ""  # a CSV file's has none
    rows: list[NumberedRow] = field(default_factory=list)  # without the blank ones
    problem: str = ""
    notice: str = ""


def letter(place: int) -> str:
    return str(xl_col_to_name(place))


def sheets_in(data: bytes, rank: Callable[[NumberedRow], tuple[int, ...]]) -> list[Worksheet]:
    """`rank` says how much a row looks like headings, which decides what separates the cells of a CSV."""
    if len(data) > MAX_BYTES:
        raise forms.ValidationError(f"A spreadsheet may be at most {MAX_BYTES // 1_000_000} MB. {COPY}")
    if data.startswith(OLD_OR_LOCKED):
        raise forms.ValidationError(f"The file is an old .xls, or has a password. {SAVE_AS}")
    sheets = _workbook(data) if data.startswith(b"PK\x03\x04") else [_csv(data, rank)]
    if not (filled := [sheet for sheet in sheets if sheet.rows or sheet.problem]):
        raise forms.ValidationError("The file has no filled cells.")
    return filled


def _workbook(data: bytes) -> list[Worksheet]:
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise forms.ValidationError(f"The file is damaged. {SAVE_AS}") from None
    if unpacked > MAX_UNPACKED:
        raise forms.ValidationError(f"The file unpacks to over {MAX_UNPACKED // 1_000_000} MB. {COPY}")
    command = [sys.executable, "-P", str(READER), *map(str, (MAX_ROWS, MAX_COLUMNS, MAX_TEXT))]
    try:
        result = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS, check=True)
    except subprocess.SubprocessError:
        raise forms.ValidationError(
            f"The file holds too much to read, perhaps a cell far from the table. {SIZE} {COPY}"
        ) from None
    if (sheets := json.loads(result.stdout)) is None:
        raise forms.ValidationError(  # calamine does not tell these apart
            f"The file is no spreadsheet, has a password, or reaches too far. {SIZE} {SAVE_AS}"
        )
    return [_sheet(name, **content) for name, content in sheets.items()]


def _sheet(name: str, rows: Any = (), end: Any = None) -> Worksheet:
    if end:
        reach = f"This sheet reaches to row {end[0] + 1:,} and column {letter(end[1])}."
        return Worksheet(name, problem=f"{reach} {SIZE} {COPY}")
    tidied = ((number, [_cell(cell) for cell in cells]) for number, cells in rows)
    return Worksheet(name, [(number, cells) for number, cells in tidied if any(cells)])


def _cell(cell: str | list[str]) -> str:
    if isinstance(cell, str):
        return cell and tidy_line(cell)
    unusable = UnusableCell(cell[0])
    unusable.what = cell[1]
    return unusable


def _csv(data: bytes, rank: Callable[[NumberedRow], tuple[int, ...]]) -> Worksheet:
    try:
        text, notice = decode(data)
    except NotTextError:
        raise forms.ValidationError(f"The file is not a spreadsheet. {SAVE_AS}") from None

    def best_row(delimiter: str) -> tuple[int, ...]:
        return max(map(rank, islice(_rows(text, delimiter, strict=False), TOP_ROWS)), default=())

    return Worksheet(rows=list(_rows(text, max(DELIMITERS, key=best_row), strict=True)), notice=notice)


def _rows(text: str, delimiter: str, *, strict: bool) -> Iterator[NumberedRow]:
    """A strict reading refuses a quote left open, which would swallow later rows."""
    number = 0
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    try:
        for number, cells in enumerate(reader, 1):
            if not any(cells):
                continue
            if strict and (number > MAX_ROWS or any(cells[MAX_COLUMNS:])):
                raise forms.ValidationError(f"Row {number:,} is past the limit. {SIZE}")
            if number > MAX_ROWS:
                return
            if any(tidied := [cell and tidy_line(cell) for cell in cells[:MAX_COLUMNS]]):
                yield number, tidied
    except csv.Error as problem:
        if strict:
            raise forms.ValidationError(
                f"Row {number + 1} is not valid CSV ({problem}). Check its quotes."
            ) from None
