"""The entries that a sheet's rows become."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from django import forms
from pydantic import ValidationError

from campaigns.house_rules.spreadsheets.cells import CellReader, choice_spelled
from campaigns.house_rules.spreadsheets.columns import (
    SheetColumn,
    columns_of,
    flattened,
    nested,
    numbered_parts,
)
from campaigns.house_rules.spreadsheets.files import NumberedRow, letter
from campaigns.house_rules.spreadsheets.implied import implied_by
from campaigns.house_rules.spreadsheets.problems import Problems
from campaigns.house_rules.spreadsheets.words import EMPTY, NO, TOTALS, bare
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
)

Cells = dict[str, str]  # those that are filled, by their column's key
Faults = dict[Path, str]  # in one row, each as it follows the row in a message


class Subheading(NamedTuple):
    """A row such as “Armor” or “Science”, which fills one column of the rows under it."""

    column: SheetColumn
    value: str

    def __str__(self) -> str:
        return f"{self.column.title}: {self.value}"


class SheetRow(NamedTuple):
    number: int
    everything: list[str]
    cells: Cells
    under: Subheading | None = None

    @property
    def name(self) -> str:
        return self.cells.get("name", "")

    def with_subheading(self, *, is_new: bool) -> Cells:
        """An entry that exists may say more, as a touch weapon does, so only what all must have moves it."""
        if self.under and (is_new or self.under.column.shape.required):
            return {self.under.column.key: self.under.value} | self.cells
        return self.cells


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
        self.rows: list[SheetRow] = []
        self.subheadings: dict[int, Subheading] = {}
        filled = [(number, everything, self._filled(everything)) for number, everything in rows]
        self.ticked_columns = self._ticked([cells for *_, cells in filled])
        above = None
        for row in filled:
            if subheading := self._subheading(SheetRow(*row)):
                self.subheadings[row[0]] = above = subheading
            else:
                self.rows.append(SheetRow(*row, above))

    def _filled(self, cells: list[str]) -> Cells:
        return {
            key: cells[at] for key, at in self.places.items() if at < len(cells) and cells[at] not in EMPTY
        }

    def _ticked(self, rows: list[Cells]) -> list[SheetColumn]:
        """Where no is never written, an empty cell is no in what a row adds."""
        found = []
        for key in self.places:
            marks = {cells.get(key, "").casefold() for cells in rows}
            if self.columns[key].shape.kind is bool and not marks & NO:
                found.append(self.columns[key])
        return found

    @property
    def _has_figures(self) -> bool:
        return len(self.places) > 1 + len(self.ticked_columns)

    def _is_bare(self, row: SheetRow) -> bool:
        typed = [at for at in self.places.values() if at < len(row.everything) and row.everything[at]]
        return bool(row.name) and len(typed) == 1

    def _subheading(self, row: SheetRow) -> Subheading | None:
        """In a mere list of names, only one that its entries need. Otherwise, one with a single meaning."""
        readings = []
        for column in self.columns.values() if self._is_bare(row) else ():
            choices = column.shape.choices or {}
            if len(column.path) == 1 and (key := choice_spelled(choices, row.name)) is not None:
                if column.shape.required:
                    return Subheading(column, choices[key])
                readings.append(Subheading(column, choices[key]))
        return readings[0] if self._has_figures and len(readings) == 1 else None

    def _may_be_a_note(self, row: SheetRow) -> bool:
        return (
            self._is_bare(row) and self._has_figures and not (row.under and row.under.column.shape.required)
        )

    def entries(self) -> dict[int, CatalogueEntry]:
        """By row, or else a ValidationError that names every fault."""
        if not 0 < len(self.rows) <= MAX_ENTRIES:
            raise forms.ValidationError(
                f"There are {len(self.rows)} rows under the headings, and there should be 1 to {MAX_ENTRIES}."
            )
        keys, names = self._keys()
        reader = CellReader(self.to.names | {self.to.section.key: names})
        entries, problems, first_rows = {}, Problems(), dict[str, int]()
        for row, key in zip(self.rows, keys, strict=True):
            faults = Faults()
            if any(row.everything[self.width :]):
                faults[()] = ": It has more cells than there are headings. Is a comma unquoted?"
            elif self._may_be_a_note(row):
                faults[()] = ": It has only a name. Fill in another cell, or delete it if it is a note."
            elif row is self.rows[-1] and bare(row.name) in TOTALS and key not in self.to.entries:
                faults[()] = ": It looks like a total. Delete it, or move it up if it is an entry."
            elif entry := self._entry(key, row, reader, faults):
                entries[row.number] = entry
            for message in faults.values():
                problems.add(row.number, row.name, message)
            first = first_rows.setdefault(key, row.number)
            if first != row.number and (row.name or "key" in row.cells):
                problems.add(row.number, row.name, f": Row {first} has the same name or key.")
        if messages := problems.messages:
            raise forms.ValidationError(messages)
        return entries

    def _keys(self) -> tuple[list[str], dict[str, str]]:
        """Each row's key, and the names that the section will have. A row may name a later one."""
        keys, names = [], dict(self.to.names[self.to.section.key])
        namesakes = {name.casefold(): key for key, name in names.items()}
        for row in self.rows:
            key = row.cells.get("key", "").lower() or namesakes.get(row.name.casefold())
            keys.append(key := key or house_edits.key_among(row.name, names))
            names.setdefault(key, row.name)
        return keys, names

    def _entry(self, key: str, row: SheetRow, reader: CellReader, faults: Faults) -> CatalogueEntry | None:
        """A row for an entry that exists changes only the cells that it fills in."""
        present = self.to.entries.get(key)
        cells = row.with_subheading(is_new=not present)
        before, given = flattened(present) if present else {}, {}
        for name, cell in cells.items():
            path, shape = self.columns[name].path, self.columns[name].shape
            is_same = shape.item and path in before and cell == reader.written(shape, before[path])
            try:
                given[path] = before[path] if is_same else reader.read(shape, cell)
            except forms.ValidationError as problem:
                faults[path] = f"{self._where(path)}{problem.messages[0]}"
        others = self._kept(before, given) if present else implied_by(given, self.columns)
        values = others | given | {("key",): key}
        if not (entry := self._validated(present, values, faults)):
            return None
        unticked = {
            column.path: False
            for column in self.ticked_columns
            if column.key not in cells
            and entry.uses(column.field)
            and (not present if column.place is None else any(path[:2] == column.path[:2] for path in given))
        }
        return self._validated(present, values | unticked, faults) if unticked else entry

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

    def _validated(
        self, present: CatalogueEntry | None, values: dict[Path, Any], faults: Faults
    ) -> CatalogueEntry | None:
        """A model compares its fields only once each is sound, so it is asked again without the bad ones."""
        try:
            return self.model.model_validate(
                (present.model_dump() if present else {}) | nested(self.model, values)
            )
        except ValidationError as invalid:
            for each in invalid.errors():
                path = problem_path(each)
                # The list has closed up, so its second member may be in the columns numbered 3.
                places = sorted({at[1] for at in values if at[:1] == path[:1] and len(at) > 2})
                if len(path) > 1 and isinstance(path[1], int) and path[1] < len(places):
                    path = (path[0], places[path[1]], *path[2:])
                if not any(at[: len(path)] == path for at in faults):
                    faults[path] = f"{self._where(path)}{problem_in_words(each)}"
        sound = {path: value for path, value in values.items() if path not in faults}
        return self._validated(present, sound, faults) if len(sound) < len(values) else None

    def _where(self, path: Path) -> str:
        """What follows the row in a message."""
        for length in range(len(path), 0, -1):
            if column := self.columns.get(".".join(map(str, path[:length]))):
                place = self.places.get(column.key)
                at = "with no column for" if place is None else f"column {letter(place)},"
                return f", {at} {column.title}: "
        return f", {shape_of(self.model).fields[str(path[0])].title}: " if path else ": "
