"""One input on a builder page, tied to one choice in the draft."""

from collections.abc import Callable, MutableMapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast

from django import forms
from django.forms.utils import flatatt
from django.utils.safestring import SafeString

from characters.rules.findings import Finding
from characters.web.fields import WholeField

Store = Callable[[Any], None]


class Option(NamedTuple):
    value: str
    label: str
    hint: str = ""


@dataclass(slots=True)
class Control:
    name: str
    label: str
    form_field: forms.Field
    value: Any
    store: Store
    options: Sequence[Option] = ()
    disturbs: bool = False  # changing it rearranges other choices, so it gets a revision of its own
    about: str = ""
    findings: Sequence[Finding] = ()
    text: str = field(init=False)  # what the input shows
    seen: str = field(init=False)  # the stored value that the next edit will be measured against
    error: str = ""
    in_conflict: bool = False

    def __post_init__(self) -> None:
        self.text = self.seen = self.stored_text

    @property
    def stored_text(self) -> str:
        return as_text(self.value)

    @property
    def stored_in_words(self) -> str:
        return self.in_words(self.stored_text)

    @property
    def text_in_words(self) -> str:
        return self.in_words(self.text)

    @property
    def bounds(self) -> tuple[int, int, int]:
        """A stepper's stride, least and most."""
        number = cast(WholeField, self.form_field)
        return number.stride, number.least, number.most

    @property
    def is_refused(self) -> bool:
        return bool(self.error) or self.in_conflict

    @property
    def has_notes(self) -> bool:
        return self.is_refused or bool(self.findings)

    @property
    def aria(self) -> SafeString:
        """An input's attributes, that tie it to its notes."""
        notes = f"{self.name}.notes" if self.has_notes else None
        return flatatt({"aria-describedby": notes, "aria-invalid": "true" if self.is_refused else None})

    def in_words(self, text: str) -> str:
        if isinstance(self.form_field, forms.BooleanField):
            return "yes" if text else "no"
        return next((option.label for option in self.options if option.value == text), text) or "nothing"

    def canonical(self, text: str) -> str:
        """How a text would be shown once stored, so that `3,64` and `3.64` compare equal."""
        try:
            return as_text(self.form_field.clean(text))
        except forms.ValidationError:
            return text


def as_text(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else ""
    return "" if value is None else str(value)


def store_points(points: MutableMapping[Any, int], key: str, sign: int = 1) -> Store:
    """A store for a map that leaves its zeros out."""

    def store(size: int) -> None:
        if size:
            points[key] = sign * size
        else:
            points.pop(key, None)

    return store
