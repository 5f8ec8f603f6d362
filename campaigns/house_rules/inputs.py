"""The inputs for one value of any shape. Each part adds its fields to a form, and later reads them back."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from typing import Any

from django import forms
from pydantic import BaseModel, ValidationError

from campaigns.house_rules.widgets import Menu, MenuOptions
from characters.api.catalogue import Catalogue, Path, Shape, names_for, problem_in_words, problem_path
from characters.api.rules import LINE_LENGTH
from characters.api.web import AmountField, LineField, WholeField, as_small_picture

BLANK: Any = object()
SPARE_ROWS = 12
MANY_TICKS = 16  # above these, the form starts with a list folded
MANY_ROWS = 5
LARGEST = 999_999
SIGNS = {"plus": "+", "minus": "−"}

Places = dict[Path, str]  # for each place in the value, the form field that its errors go to


class Canvas(forms.Form):
    """A form that parts add their fields to."""

    catalogue: Catalogue
    use_required_attribute = False

    @cached_property
    def menus(self) -> dict[tuple[Any, ...], MenuOptions]:
        return {}

    def add_problems(self, invalid: ValidationError, places: Places) -> None:
        for problem in invalid.errors():
            path = problem_path(problem)
            # A field that could not be read is missing from its list or map, and has its message already.
            name = next(filter(None, (places.get(path[:n]) for n in range(len(path), 0, -1))), None)
            if name not in self.errors:
                self.add_error(name, problem_in_words(problem))


class ShapedWholeField(WholeField):
    def __init__(self, shape: Shape) -> None:
        super().__init__(LARGEST if shape.most is None else shape.most, shape.least or 0, empty=None)
        self.shape = shape

    def digits(self, text: str) -> str:
        return super().digits(self.shape.shortened(text))


class Part:
    """One input. `value` is as `model_dump` gives it."""

    layout = "single"
    is_wide = False

    def __init__(self, form: Canvas, name: str, shape: Shape, value: Any) -> None:
        self.form, self.name, self.shape, self.value = form, name, shape, value
        self.build_form()

    def build_form(self) -> None:
        self.add(self.name, self._field(), self.value)

    def add(self, name: str, field: forms.Field, initial: Any) -> None:
        field.label, field.help_text = field.label or self.shape.title, self.shape.help
        if isinstance(field.widget, forms.TextInput):
            field.widget.attrs.setdefault("placeholder", " ")  # by which the stylesheet knows a blank row
        self.form.fields[name], self.form.initial[name] = field, initial

    @property
    def field(self) -> forms.BoundField:
        return self.form[self.name]

    def read(self, path: Path, places: Places) -> Any:
        places[path] = self.name
        value = self.form.cleaned_data.get(self.name)
        return BLANK if value in (None, "") else value

    def _field(self) -> forms.Field:
        shape = self.shape
        if names := names_for(shape, self.form.catalogue):
            return self._choice(names)
        if shape.kind is bool:
            return forms.BooleanField(required=False)
        if shape.kind is int:
            return ShapedWholeField(shape)
        if shape.kind is Decimal:
            return AmountField(required=False)
        if (shape.longest or LINE_LENGTH) > LINE_LENGTH:
            self.is_wide = True
            return forms.CharField(required=False, widget=forms.Textarea({"rows": 2}))
        return LineField()

    def _choice(self, names: dict[Any, str]) -> forms.Field:
        may_be_blank = self.shape.default is None or self.value is None
        if (key := (may_be_blank, *names.items())) not in self.form.menus:
            choices = dict(sorted(names.items(), key=lambda pair: pair[1])) if self.shape.refers else names
            self.form.menus[key] = MenuOptions({"": "—", **choices} if may_be_blank else choices)
        options = self.form.menus[key]
        return forms.TypedChoiceField(
            choices=options.names.items, coerce=self.shape.kind, required=False, widget=Menu(options)
        )


class Signed(Part):
    """A sign and a size, because a phone's number pad may have no minus key."""

    layout = "signed"

    def build_form(self) -> None:
        most = max(self.shape.most or 0, -(self.shape.least or -LARGEST))
        self.add(self.name, WholeField(most, -most, empty=None), self.value and abs(self.value))
        sign = forms.ChoiceField(
            label=f"{self.shape.title} sign", choices=SIGNS, required=False, widget=forms.RadioSelect
        )
        self.add(f"{self.name}-sign", sign, "minus" if (self.value or 0) < 0 else "plus")
        sign.help_text = ""

    @property
    def sign(self) -> forms.BoundField:
        return self.form[f"{self.name}-sign"]

    def read(self, path: Path, places: Places) -> Any:
        size = super().read(path, places)
        is_minus = self.form.cleaned_data.get(self.sign.name) == "minus"
        return -abs(size) if is_minus and size is not BLANK else size


class PictureUpload(Part):
    """The picture itself travels in a hidden field, so that an error elsewhere does not lose the upload."""

    layout = "picture"
    is_wide = True

    def build_form(self) -> None:
        self.add(self.name, forms.CharField(required=False, widget=forms.HiddenInput), self.value)
        self.add(f"{self.name}-file", forms.FileField(required=False), None)
        self.add(f"{self.name}-remove", forms.BooleanField(required=False, label="Remove the picture"), False)
        self.upload, self.remove = self.form[f"{self.name}-file"], self.form[f"{self.name}-remove"]

    def read(self, path: Path, places: Places) -> Any:
        picture, entered = super().read(path, places), self.form.cleaned_data
        places[path] = self.upload.name
        if upload := entered.get(self.upload.name):
            try:
                picture = self.form.data[self.name] = as_small_picture(upload)  # type: ignore[index]
            except forms.ValidationError as problem:
                self.form.add_error(self.upload.name, problem)
        return BLANK if entered.get(self.remove.name) and not upload else picture


class Ticks(Part):
    """Some of a set of choices, in no order."""

    is_wide = True

    def _field(self) -> forms.Field:
        names = self.shape.item and names_for(self.shape.item, self.form.catalogue)
        if len(names or ()) > MANY_TICKS:
            self.layout = "many-ticks"
        return forms.MultipleChoiceField(
            choices=names or {}, required=False, widget=forms.CheckboxSelectMultiple
        )

    def read(self, path: Path, places: Places) -> Any:
        selected, before = super().read(path, places), [str(each) for each in self.value or ()]
        if selected is BLANK or not self.shape.item:
            return BLANK
        # What was there keeps its order, so that saving an untouched form changes nothing.
        in_order = [key for key in dict.fromkeys([*before, *selected]) if key in selected]
        return [self.shape.item.kind(key) for key in in_order]


class FieldGroup(Part):
    """A model's fields. One that is not required may be left blank as a whole."""

    layout = "group"
    is_wide = True

    def build_form(self) -> None:
        self.parts = {
            name: part_for(self.form, f"{self.name}-{name}".lstrip("-"), shape, (self.value or {}).get(name))
            for name, shape in self.shapes()
        }

    def shapes(self) -> Iterator[tuple[Any, Shape]]:
        return iter(self.shape.fields.items())

    def read(self, path: Path, places: Places) -> Any:
        values = {name: part.read((*path, name), places) for name, part in self.parts.items()}
        places[path] = places.get((*path, next(iter(self.parts))), "")
        values = {name: value for name, value in values.items() if value is not BLANK}
        is_blank = all(value is False or value in ([], {}) for value in values.values())
        return BLANK if is_blank and not self.shape.required else values


class Table(FieldGroup):
    """A map with a place for each of a few known keys."""

    layout = "table"

    def shapes(self) -> Iterator[tuple[Any, Shape]]:
        assert self.shape.key
        assert self.shape.item
        keys = self.shape.key.choices or {}
        needs_all = self.shape.shortest >= len(keys)
        for key, title in keys.items():
            yield key, replace(self.shape.item, title=title, required=needs_all)

    def read(self, path: Path, places: Places) -> Any:
        values = super().read(path, places)
        if values is BLANK:
            return BLANK if self.shape.nullable else {}
        return {key: None for key, part in self.parts.items() if part.shape.required} | values


class Rows(Part):
    """A list, or a map of any keys, with blank rows to add to it. The stylesheet shows one at a time."""

    layout = "rows"
    is_wide = True

    def build_form(self) -> None:
        shape, row = self.shape, self.shape.item
        assert row
        values = list(self.value or ())
        if shape.key:
            key, item = (
                replace(shape.key, title=shape.key.title or "Name"),
                replace(row, title=row.title or "Value"),
            )
            row = Shape(BaseModel, fields={"key": key, "value": item})
            values = [{"key": key, "value": self.value[key]} for key in values]
        self.filled = len(values)
        values = (values + [None] * SPARE_ROWS)[: shape.longest]
        self.rows = [
            part_for(
                self.form, f"{self.name}-{n}", replace(row, title=f"{shape.title} {n}", required=False), value
            )
            for n, value in enumerate(values, 1)
        ]

    @property
    def is_long(self) -> bool:
        return self.filled > MANY_ROWS

    def read(self, path: Path, places: Places) -> Any:
        values: dict[Any, Any] = {}
        for row in self.rows:
            inner: Places = {}
            value = row.read((), inner)
            places.setdefault(path, inner[()])
            if value is BLANK:
                continue
            place = len(values)
            if self.shape.key:
                place, value = value.get("key"), value.get("value")
                if place in values:
                    self.form.add_error(inner[()], "This is listed twice.")
                inner = {at[1:]: name for at, name in inner.items() if at[:1] == ("value",)} | {
                    ("[key]",): inner[()]
                }
            values[place] = value
            places.update(
                {(*path, str(place) if self.shape.key else place, *at): name for at, name in inner.items()}
            )
        return values if self.shape.key else list(values.values())


def part_for(form: Canvas, name: str, shape: Shape, value: Any) -> Part:
    kind: type[Part] = Part
    if shape.is_picture:
        kind = PictureUpload
    elif shape.fields:
        kind = FieldGroup
    elif shape.key:
        kind = Table if shape.key.choices else Rows
    elif shape.item:
        kind = Ticks if (shape.item.choices or shape.item.refers) and not shape.ranked else Rows
    elif shape.kind is int and shape.is_signed:
        kind = Signed
    return kind(form, name, shape, value)
