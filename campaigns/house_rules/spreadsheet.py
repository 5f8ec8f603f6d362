"""A section's entries from CSV, as spreadsheets save it."""

import csv
import io
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from django import forms
from pydantic import ValidationError

from campaigns.house_rules.inputs import LARGEST
from characters.api.catalogue import (
    MAX_ENTRIES,
    Catalogue,
    CatalogueEntry,
    NotTextError,
    Section,
    Shape,
    decode,
    key_for,
    names_for,
    problem_in_words,
    problem_path,
    shape_of,
    shown,
    value_in_words,
)
from characters.api.rules import tidy_line
from characters.api.web import WholeCellField

DELIMITERS = ",;\t|"
PROBLEMS_SHOWN = 20
ANSWERS = dict.fromkeys(["yes", "y", "true", "1", "x"], True) | dict.fromkeys(
    ["no", "n", "false", "0"], False
)
WHOLE = WholeCellField(LARGEST, -LARGEST)
ZERO_DECIMALS = re.compile(r"[.,]00?$")
# Only where the separator cannot be a decimal one: 1,234.50 and 1.234,50 and 1 234, but not 1,234.
THOUSANDS = re.compile(
    r"\d{1,3}(?:([.,])\d{3}(?:\1\d{3})*(?!\1)[.,]\d{1,2}|([ '’])\d{3}(?:\2\d{3})*(?:[.,]\d+)?)"
)

Row = tuple[int, list[str]]  # numbered as the spreadsheet numbers it


def columns_of(section: Section) -> dict[str, Shape]:
    fields = shape_of(section.model).fields
    names = dict.fromkeys(
        ["name", *(name for name in fields if name not in CatalogueEntry.model_fields), "description", "key"]
    )
    return {name: fields[name] for name in names if not (fields[name].item or fields[name].fields)}


def template(section: Section, catalogue: Catalogue) -> str:
    """The headings, and two built-in entries as examples."""
    columns, text, built_in = columns_of(section), io.StringIO(), catalogue.built_in()
    columns.pop("key")
    writer = csv.writer(text)
    writer.writerow(shape.title for shape in columns.values())
    for entry in list(built_in.by_key(section.key).values())[:2]:
        writer.writerow(
            value_in_words(shape, getattr(entry, name), built_in) for name, shape in columns.items()
        )
    return text.getvalue()


def read(section: Section, catalogue: Catalogue, data: bytes) -> tuple[Catalogue, str]:
    """The entries and a notice, or else a ValidationError that names each bad row."""
    try:
        text, notice = decode(data)
    except NotTextError:
        raise forms.ValidationError("The file is not text. In your spreadsheet, save it as CSV.") from None
    table = _Table(section, catalogue, text)
    entries: dict[str, tuple[int, CatalogueEntry]] = {}
    problems = []
    for number, cells in table.rows:
        try:
            entry = table.entry(cells)
            if entry.key in entries:
                raise forms.ValidationError(f"Row {entries[entry.key][0]} has the same name or key.")
            entries[entry.key] = number, entry
        except forms.ValidationError as problem:
            name = shown(table.values(cells).get("name", ""))
            problems.append(f"Row {number}{f' ({name})' if name else ''}: {' '.join(problem.messages)}")
    if problems:
        hidden = len(problems[PROBLEMS_SHOWN:])
        more = [f"And {hidden} more row{'s' * (hidden > 1)}."] if hidden else []
        raise forms.ValidationError([*problems[:PROBLEMS_SHOWN], *more])
    if table.ignored:
        notice += f" These columns are not used: {', '.join(table.ignored)}."
    return catalogue.model_validate({section.key: [entry for _, entry in entries.values()]}), notice.strip()


class _Table:
    def __init__(self, section: Section, catalogue: Catalogue, text: str) -> None:
        self.section, self.catalogue, self.columns = section, catalogue, columns_of(section)
        self.known = {
            _plain(label): name for name, shape in self.columns.items() for label in (name, shape.title)
        }
        self.known[_plain(section.noun)] = "name"
        self.by_name = {entry.name.casefold(): entry for entry in catalogue.by_key(section.key).values()}
        # A title may stand above the headings, so they are the first row that names the most columns.
        candidates = [
            (len(self._named(cells) - {None}), -number, delimiter, cells)
            for delimiter in DELIMITERS
            for number, cells in _rows(text, delimiter, strict=False)
            if "name" in self._named(cells)
        ]
        if not candidates:
            titles = ", ".join(shape.title for shape in self.columns.values())
            raise forms.ValidationError(f"No row of headings has a Name column. The columns are {titles}.")
        _, above, delimiter, self.headings = max(candidates, key=lambda each: each[:2])
        self.names = [self.known.get(_plain(cell)) for cell in self.headings]
        self.ignored = [
            shown(cell) for cell, name in zip(self.headings, self.names, strict=True) if cell and not name
        ]
        self.rows = [
            (number, cells)
            for number, cells in _rows(text, delimiter, strict=True)
            if number > -above and cells != self.headings
        ]
        if repeated := [name for name in self.columns if self.names.count(name) > 1]:
            raise forms.ValidationError(f"Row {-above} has two {self.columns[repeated[0]].title} columns.")
        if not 0 < len(self.rows) <= MAX_ENTRIES:
            raise forms.ValidationError(
                f"There are {len(self.rows)} rows under the headings, and there should be 1 to {MAX_ENTRIES}."
            )

    def _named(self, cells: list[str]) -> set[str | None]:
        return {self.known.get(_plain(cell)) for cell in cells}

    def values(self, cells: list[str]) -> dict[str, str]:
        return {name: cell for name, cell in zip(self.names, cells, strict=False) if name and cell}

    def entry(self, cells: list[str]) -> CatalogueEntry:
        """A row for an entry that exists changes only the fields that it fills in."""
        last_heading = max(place for place, heading in enumerate(self.headings) if heading)
        if any(cells[last_heading + 1 :]):
            raise forms.ValidationError("It has more cells than there are headings. Is a comma unquoted?")
        if self.values(cells).keys() == {"name"} and len(set(self.names) - {None}) > 1:
            raise forms.ValidationError(
                "It has only a name. Fill in another cell, or delete it if it is a note."
            )
        values = {}
        for name, cell in self.values(cells).items():
            try:
                values[name] = self._value(self.columns[name], cell)
            except forms.ValidationError as problem:
                raise forms.ValidationError(f"{self.columns[name].title}: {problem.messages[0]}") from None
        name = values.get("name", "")
        namesake = self.by_name.get(name.casefold())
        key = values.pop("key", "").lower() or (namesake.key if namesake else key_for(name))
        present = self.catalogue.by_key(self.section.key).get(key)
        try:
            return self.section.model.model_validate(
                (present.model_dump() if present else {"key": key}) | values
            )
        except ValidationError as invalid:
            raise forms.ValidationError(
                [f"{self._title(problem_path(each))}{problem_in_words(each)}" for each in invalid.errors()]
            ) from None

    def _title(self, path: tuple[Any, ...]) -> str:
        return f"{shape_of(self.section.model).fields[path[0]].title}: " if path else ""

    def _value(self, shape: Shape, cell: str) -> Any:
        if names := names_for(shape, self.catalogue):
            keys = {str(label).casefold(): key for key, name in names.items() for label in (key, name)}
            if cell.casefold() not in keys:
                raise forms.ValidationError(f"“{shown(cell)}” is not one of {', '.join(names.values())}.")
            return keys[cell.casefold()]
        if shape.kind is bool:
            if cell.casefold() not in ANSWERS:
                raise forms.ValidationError(f"“{shown(cell)}” should be yes or no.")
            return ANSWERS[cell.casefold()]
        if shape.kind in (int, Decimal) and (grouped := THOUSANDS.fullmatch(cell)):
            cell = cell.replace(grouped[1] or grouped[2], "")
        return WHOLE.clean(ZERO_DECIMALS.sub("", cell)) if shape.kind is int else cell


def _rows(text: str, delimiter: str, *, strict: bool) -> Iterator[Row]:
    """Blank rows are left out. A strict reading refuses a quote left open, which would swallow later rows."""
    number = 0
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    try:
        for number, cells in enumerate(reader, 1):
            if any(tidied := [tidy_line(cell) for cell in cells]):
                yield number, tidied
    except csv.Error as problem:
        if strict:
            raise forms.ValidationError(
                f"Row {number + 1} is not valid CSV ({problem}). Check its quotes."
            ) from None


def _plain(heading: str) -> str:
    """Without its unit, letter case, spaces or punctuation."""
    return re.sub(r"\([^()]*\)|[\W_]", "", heading.casefold())
