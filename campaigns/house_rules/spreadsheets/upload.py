"""An uploaded spreadsheet, with the GM's answers about it. The preview carries the file."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

from django import forms

from campaigns.house_rules.spreadsheets.files import MAX_ROWS, TOP_ROWS, Worksheet, letter, sheets_in
from campaigns.house_rules.spreadsheets.headings import heading_reader
from campaigns.house_rules.spreadsheets.rows import ImportTarget, RowReader
from campaigns.house_rules.spreadsheets.template import columns_for
from campaigns.house_rules.spreadsheets.words import EMPTY, bare
from campaigns.house_rules.widgets import Menu, MenuOptions
from campaigns.web.spreadsheets import from_text
from characters.api.catalogue import CatalogueEntry, shown

SAMPLES = 3


class ColumnQuestion(NamedTuple):
    letter: str
    heading: str
    samples: str
    is_unsure: bool
    menu: str


class SheetUpload:
    def __init__(self, to: ImportTarget, data: bytes, answers: Mapping[str, Any]) -> None:
        """An answer counts only if those that it rests on are as they were shown."""
        self.to, self.data, self.reader = to, data, heading_reader(to.section)
        self.sheets = sheets_in(data, self.reader.rank)
        chosen = [each for place, each in enumerate(self.sheets) if str(place) == answers.get("sheet")]
        self.sheet = chosen[0] if chosen else max(self.sheets, key=self._suitability)
        self.sheet_place = self.sheets.index(self.sheet)
        seen, asked = answers.get("shown", "").split(" "), answers.get("heading_row", "")
        self.heading_row = max(self.sheet.rows[:TOP_ROWS], key=self.reader.rank, default=(0, []))[0]
        if seen[0] == str(self.sheet_place) and asked.isdecimal() and len(asked) <= len(str(MAX_ROWS)):
            self.heading_row = int(asked)
        self._split()
        self.keys = self._guessed()
        if seen[:2] == [str(self.sheet_place), str(self.heading_row)]:
            given = (answers.get(f"column-{place}") for place in range(len(self.keys)))
            self.keys = [key if key in self.reader.columns else "" for key in given]
        self.was_shown = answers.get("shown") == self.state
        self.was_asked = "shown" in answers

    @classmethod
    def carried_in(cls, to: ImportTarget, answers: Mapping[str, Any]) -> "SheetUpload":
        try:
            data = urlsafe_b64decode(answers.get("content", ""))
        except ValueError:
            raise forms.ValidationError("The file did not arrive whole. Choose it again.") from None
        return cls(to, data, answers)

    def _suitability(self, sheet: Worksheet) -> tuple[bool, tuple[int, ...]]:
        best = max(map(self.reader.rank, sheet.rows[:TOP_ROWS]), default=())
        return bare(sheet.name) == bare(self.to.section.title), best[:2]

    def _split(self) -> None:
        headings = dict(self.sheet.rows).get(self.heading_row, [])
        self.rows = [row for row in self.sheet.rows if row[0] > self.heading_row and row[1] != headings]
        # In a CSV, a cell past the last heading is likely to be a comma that should have been quoted.
        measured = (
            [headings] if headings and not self.sheet.name else [headings, *(row for _, row in self.rows)]
        )
        width = max((place + 1 for row in measured for place, cell in enumerate(row) if cell), default=0)
        self.headings = (headings + [""] * width)[:width]
        if not self.sheet.name and headings and self.headings[-1] == "Key":  # as our CSV template ends
            self.rows = [(number, [from_text(cell) for cell in cells]) for number, cells in self.rows]

    def _guessed(self) -> list[str]:
        keys = self.reader.meanings(self.headings)
        if "name" not in keys and (
            free := [at for at, key in enumerate(keys) if not key and self._samples(at)]
        ):
            keys[free[0]] = "name"
        return keys

    def _samples(self, place: int) -> list[str]:
        cells = (shown(row[place]) for _, row in self.rows if place < len(row) and row[place] not in EMPTY)
        return list(dict.fromkeys(cells))[:SAMPLES]

    @property
    def content(self) -> str:
        return urlsafe_b64encode(self.data).decode()

    @property
    def state(self) -> str:
        return " ".join([str(self.sheet_place), str(self.heading_row), *(key or "-" for key in self.keys)])

    @cached_property
    def questions(self) -> list[ColumnQuestion]:
        columns = columns_for(self.to.section, (self.reader.columns[key] for key in self.keys if key))
        menu = Menu(MenuOptions({"": "Leave out"} | {column.key: column.title for column in columns}))
        return [
            ColumnQuestion(
                letter(place),
                shown(heading),
                " · ".join(samples),
                not key or key != self.reader.exact(heading),
                menu.render(f"column-{place}", key, {"id": f"column-{letter(place)}"}),
            )
            for place, (heading, key) in enumerate(zip(self.headings, self.keys, strict=True))
            if (samples := self._samples(place)) or heading
        ]

    @property
    def is_unsure(self) -> bool:
        return self.was_asked or len(self.sheets) > 1 or any(each.is_unsure for each in self.questions)

    @cached_property
    def _rows(self) -> RowReader:
        return RowReader(self.to, self.keys, self.rows)

    def entries(self) -> dict[int, CatalogueEntry]:
        """By row, or else a ValidationError."""
        if self.sheet.problem:
            raise forms.ValidationError(self.sheet.problem)
        if "name" not in self.keys:
            raise forms.ValidationError("Choose which column holds the Name.")
        for place, key in enumerate(self.keys):
            if key and (first := self.keys.index(key)) != place:
                title = self.reader.columns[key].title
                raise forms.ValidationError(
                    f"Columns {letter(first)} and {letter(place)} are both {title}. Change one."
                )
        return self._rows.entries()

    @property
    def fields(self) -> set[str]:
        return {self.reader.columns[key].field for key in self.keys if key}

    @property
    def notice(self) -> str:
        notices = [self.sheet.notice]
        pairs = zip(self.headings, self.keys, strict=True)
        if unused := [shown(heading) for heading, key in pairs if heading and not key]:
            notices.append(f"These columns are not used: {', '.join(unused)}.")
        notices += [f"Under {each.title}, an empty cell is read as no." for each in self._rows.ticked_columns]
        subheadings = [f"row {number} ({each})" for number, each in self._rows.subheadings.items()]
        if subheadings:
            notices.append(f"Read as a subheading for the rows below it: {', '.join(subheadings)}.")
        return " ".join(filter(None, notices))
