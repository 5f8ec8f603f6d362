"""The entries that a sheet's rows become."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms
from django.template.defaultfilters import pluralize
from pydantic import ValidationError

from campaigns.house_rules.spreadsheets.cells import CellReader
from campaigns.house_rules.spreadsheets.columns import (
    SheetColumn,
    columns_of,
    flattened,
    nested,
    numbered_parts,
)
from campaigns.house_rules.spreadsheets.files import NumberedRow, letter
from campaigns.house_rules.spreadsheets.words import EMPTY, NO
from characters.api.catalogue import (
    MAX_ENTRIES,
    Catalogue,
    CatalogueEntry,
    Path,
    Section,
    house_edits,
    problem_in_words,
    problem_path,
    shape_of,
    shown,
)

PROBLEMS_SHOWN = 20

Cells = dict[str, str]  # those that are filled, by their column's key


@dataclass
class ImportTarget:
    """The section that a spreadsheet is for, with what it holds now."""

    section: Section
    catalogue: Catalogue
    entries: Mapping[str, CatalogueEntry]

    @cached_property
    def names(self) -> dict[str, dict[str, str]]:
        sections = {key: self.catalogue.by_key(key) for key in self.catalogue.sections()}
        return {
            section: {key: entry.name for key, entry in entries.items()}
            for section, entries in (sections | {self.section.key: dict(self.entries)}).items()
        }


class RowReader:
    def __init__(self, to: ImportTarget, keys: list[str], rows: list[NumberedRow]) -> None:
        """`keys` says which column each place in a row is, if any."""
        self.to, self.model, self.width = to, to.section.model, len(keys)
        self.columns = columns_of(self.model)
        self.places = {key: place for place, key in enumerate(keys) if key}
        self.rows = [(number, cells, self._filled(cells)) for number, cells in rows]

    def _filled(self, cells: list[str]) -> Cells:
        return {
            key: cells[at] for key, at in self.places.items() if at < len(cells) and cells[at] not in EMPTY
        }

    @cached_property
    def ticked_columns(self) -> list[SheetColumn]:
        """Where no is never written, an empty cell is no in what a row adds."""
        found = []
        for key in self.places:
            marks = {cells.get(key, "").casefold() for *_, cells in self.rows}
            if self.columns[key].shape.kind is bool and not marks & NO:
                found.append(self.columns[key])
        return found

    def entries(self) -> dict[int, CatalogueEntry]:
        """By row, or else a ValidationError that names each bad row."""
        if not 0 < len(self.rows) <= MAX_ENTRIES:
            raise forms.ValidationError(
                f"There are {len(self.rows)} rows under the headings, and there should be 1 to {MAX_ENTRIES}."
            )
        keys, names = self._keys()
        reader = CellReader(self.to.names | {self.to.section.key: names})
        entries, problems, first_rows = {}, [], dict[str, int]()
        for (number, everything, cells), key in zip(self.rows, keys, strict=True):
            row = f"Row {number} ({shown(cells['name'])})" if "name" in cells else f"Row {number}"
            try:
                self._check(everything, cells)
                entries[number] = self._entry(key, cells, reader)
                if (first := first_rows.setdefault(key, number)) != number:
                    raise forms.ValidationError(f": Row {first} has the same name or key.")
            except forms.ValidationError as problem:
                problems += [f"{row}{message}" for message in problem.messages]
        if hidden := len(problems[PROBLEMS_SHOWN:]):
            problems[PROBLEMS_SHOWN:] = [f"And {hidden} more problem{pluralize(hidden)}."]
        if problems:
            raise forms.ValidationError(problems)
        return entries

    def _keys(self) -> tuple[list[str], dict[str, str]]:
        """Each row's key, and the names that the section will have. A row may name a later one."""
        keys, names = [], dict(self.to.names[self.to.section.key])
        namesakes = {name.casefold(): key for key, name in names.items()}
        for *_, cells in self.rows:
            name = cells.get("name", "")
            key = cells.get("key", "").lower() or namesakes.get(name.casefold())
            keys.append(key := key or house_edits.key_among(name, names))
            names.setdefault(key, name)
        return keys, names

    def _check(self, everything: list[str], cells: Cells) -> None:
        if any(everything[self.width :]):
            raise forms.ValidationError(": It has more cells than there are headings. Is a comma unquoted?")
        if cells.keys() == {"name"} and len(self.places) > 1:
            typed = [at for at in self.places.values() if at < len(everything) and everything[at]]
            if len(typed) == 1 and len(self.places) > 1 + len(self.ticked_columns):
                raise forms.ValidationError(
                    ": It has only a name. Fill in another cell, or delete it if it is a note."
                )

    def _entry(self, key: str, cells: Cells, reader: CellReader) -> CatalogueEntry:
        """A row for an entry that exists changes only the cells that it fills in."""
        present = self.to.entries.get(key)
        before, given, problems = flattened(present) if present else {}, {}, []
        for name, cell in cells.items():
            path, shape = self.columns[name].path, self.columns[name].shape
            is_same = shape.item and path in before and cell == reader.written(shape, before[path])
            try:
                given[path] = before[path] if is_same else reader.read(shape, cell)
            except forms.ValidationError as problem:
                problems.append(f"{self._where(path)}{problem.messages[0]}")
        if problems:
            raise forms.ValidationError(problems)
        values = self._kept(before, given) | given | {("key",): key}
        entry = self._validated(present, values)
        unticked = {
            column.path: False
            for column in self.ticked_columns
            if column.key not in cells
            and entry.uses(column.field)
            and (not present if column.place is None else any(path[:2] == column.path[:2] for path in given))
        }
        return self._validated(present, values | unticked) if unticked else entry

    def _kept(self, before: dict[Path, Any], given: dict[Path, Any]) -> dict[Path, Any]:
        """A row that fills in a numbered list drops the members that it leaves empty, or names anew."""
        fields, filled = shape_of(self.model).fields, {path[:2] for path in given}
        lists = {path[0] for path in given if numbered_parts(fields[str(path[0])])}
        dropped = {
            self.columns[key].path[:2] for key in self.places if self.columns[key].field in lists
        } - filled
        for path, value in given.items():
            if path[0] in lists and path[2] == next(iter(numbered_parts(fields[str(path[0])]))):
                dropped |= {path[:2]} if before.get(path) != value else set()
        return {path: value for path, value in before.items() if path[:2] not in dropped}

    def _validated(self, present: CatalogueEntry | None, values: dict[Path, Any]) -> CatalogueEntry:
        try:
            return self.model.model_validate(
                (present.model_dump() if present else {}) | nested(self.model, values)
            )
        except ValidationError as invalid:
            problems = []
            for each in invalid.errors():
                path = problem_path(each)
                # The list has closed up, so its second member may be in the columns numbered 3.
                places = sorted({at[1] for at in values if at[:1] == path[:1] and len(at) > 2})
                if len(path) > 1 and isinstance(path[1], int) and path[1] < len(places):
                    path = (path[0], places[path[1]], *path[2:])
                problems.append(f"{self._where(path)}{problem_in_words(each)}")
            raise forms.ValidationError(problems) from None

    def _where(self, path: Path) -> str:
        """What follows the row in a message."""
        for length in range(len(path), 0, -1):
            if column := self.columns.get(".".join(map(str, path[:length]))):
                place = self.places.get(column.key)
                at = "with no column for" if place is None else f"column {letter(place)},"
                return f", {at} {column.title}: "
        return f", {shape_of(self.model).fields[str(path[0])].title}: " if path else ": "
