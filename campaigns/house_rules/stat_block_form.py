"""One small form for a stat block of any game: its essentials, and the rest folded."""

from dataclasses import replace
from typing import Any

from django import forms
from pydantic import ValidationError

from campaigns.house_rules.inputs import Canvas, FieldGroup, Part, Places, Rows
from characters.api.catalogue import Catalogue, shape_of
from characters.api.rules import StatBlock, digest_of

CHANGED_MEANWHILE = "Someone else changed this stat block after you opened it. Save again to use your values."


class StatBlockForm(Canvas):
    seen = forms.CharField(required=False, widget=forms.HiddenInput)
    block: StatBlock

    def __init__(
        self, model: type[StatBlock], catalogue: Catalogue, start: StatBlock | None, *bound: Any
    ) -> None:
        data, files = bound or (None, None)
        super().__init__(data if data is None else data.copy(), files)
        self.model, self.catalogue = model, catalogue
        self.version = self.initial["seen"] = digest_of([start.model_dump_json()]) if start else ""
        shape = shape_of(model)
        shapes = {
            name: each for name, each in shape.fields.items() if name not in ("key", "origin", "retired")
        }
        shapes["description"] = replace(shapes.pop("description"), heading="Notes")
        values = (start or model.model_construct(key="", name="")).model_dump()
        self.root = FieldGroup(self, "", replace(shape, fields=shapes), values)
        for row in self._rows():
            for part in row.parts.values():
                if row.value is None and (part.shape.choices or part.shape.kind is bool):
                    self.initial[part.name] = part.shape.default

    def _rows(self) -> list[FieldGroup]:
        lists = [part for part in self.root.parts.values() if isinstance(part, Rows)]
        return [row for each in lists for row in each.rows if isinstance(row, FieldGroup)]

    @property
    def essentials(self) -> list[Part]:
        return [self.root.parts[name] for name in ("name", *self.model.essentials)]

    @property
    def folded(self) -> list[tuple[str, list[Part]]]:
        """By heading. A list among the essentials has its first row there, and the others here."""
        groups: dict[str, list[Part]] = {}
        heading, essentials = "", self.essentials
        for part in self.root.parts.values():
            heading = part.shape.heading or heading
            if part not in essentials or isinstance(part, Rows):
                groups.setdefault(heading, []).append(part)
        return list(groups.items())

    @property
    def has_folded_errors(self) -> bool:
        names = [part.rows[0].name if isinstance(part, Rows) else part.name for part in self.essentials]
        return any(name not in names and name.rpartition("-")[0] not in names for name in self.errors)

    def clean(self) -> None:
        for row in self._rows():  # one in which nothing is typed is blank, whatever its menus and ticks say
            names = [part.name for part in row.parts.values()]
            typed = [name for name in names if isinstance(self.fields[name].widget, forms.TextInput)]
            if not any(self.data.get(name, "").strip() for name in typed):
                self.cleaned_data |= dict.fromkeys(names)
        places: Places = {}
        try:
            self.block = self.model.model_validate(self.root.read((), places) | {"key": "unsaved"})
        except ValidationError as invalid:
            self.add_problems(invalid, places)

    def is_overtaken(self) -> bool:
        """Whether what it edits has changed since it was opened. If so it says so, once."""
        if self.cleaned_data["seen"] == self.version:
            return False
        self.data["seen"] = self.version  # type: ignore[index]
        self.add_error(None, CHANGED_MEANWHILE)
        return True
