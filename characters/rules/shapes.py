"""What a model's fields hold, read from their annotations. Forms, importers and checks all work from this.

A field's title, help and bounds are those of pydantic's `Field`. The marks here go in `Annotated` beside it.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import CoreSchema, core_schema

Path = tuple[str | int, ...]
LIMITS = {"ge": "least", "le": "most", "min_length": "shortest", "max_length": "longest"}


class FieldError(ValueError):
    """Raised by a model's validator, to say which of its fields is at fault."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


def in_words(key: str) -> str:
    return key.replace("_", " ").replace("-", " ").capitalize()


class OneOf:
    """Marks a string as one of some keys. Given a mapping, its values name them."""

    def __init__(self, keys: Iterable[str] | Mapping[Any, str]) -> None:
        self.names = dict(keys) if isinstance(keys, Mapping) else {key: in_words(key) for key in keys}

    def __get_pydantic_core_schema__(self, *_: Any) -> CoreSchema:
        return core_schema.literal_schema(list(self.names))


@dataclass(frozen=True, eq=False)
class Refers:
    """Marks a string as the key of an entry in a section of the catalogue."""

    section: str
    also: Mapping[str, str] = field(default_factory=dict)  # other keys that it may be, with their names


@dataclass(frozen=True)
class Heading:
    """Starts a new part of the form at this field."""

    text: str


@dataclass(frozen=True)
class Ranked:
    """Marks a list whose order matters."""


@dataclass(frozen=True)
class Picture:
    """Marks a string as a small JPEG in base64, which a form takes as an upload."""


@dataclass(frozen=True)
class AlsoWritten:
    """Marks a whole number that is also written in a longer way. The pattern's first group is the number."""

    pattern: str

    def shortened(self, value: Any) -> Any:
        found = isinstance(value, str) and re.fullmatch(self.pattern, value.strip())
        return found[1] if found else value


@dataclass(frozen=True)
class Shape:
    kind: Any  # str, int, bool, Decimal, tuple, dict or BaseModel
    title: str = ""
    help: str = ""
    heading: str = ""
    required: bool = True
    default: Any = None
    nullable: bool = False
    least: Any = None
    most: Any = None
    shortest: int = 0
    longest: int | None = None
    ranked: bool = False
    is_picture: bool = False
    also_written: AlsoWritten | None = None
    choices: Mapping[str, str] | None = None
    refers: Refers | None = None
    key: "Shape | None" = None  # of a map
    item: "Shape | None" = None  # of a list or a map
    fields: Mapping[str, "Shape"] = field(default_factory=dict)

    @property
    def is_signed(self) -> bool:
        return not self.choices and (self.least is None or self.least < 0)

    def shortened(self, text: str) -> str:
        return self.also_written.shortened(text) if self.also_written else text

    @cached_property
    def has_references(self) -> bool:
        parts = (self.key, self.item, *self.fields.values())
        return bool(self.refers) or any(part.has_references for part in parts if part)

    def references(self, value: Any, path: Path = ()) -> Iterator[tuple[Path, str, str]]:
        """Where `value` names an entry, with that entry's section and key."""
        if value is None or not self.has_references:
            return
        if self.refers and value not in self.refers.also:
            yield path, self.refers.section, value
        for name, part in self.fields.items():
            yield from part.references(getattr(value, name), (*path, name))
        if self.item:
            for place, each in value.items() if self.key else enumerate(value):
                yield from self.key.references(place, (*path, place)) if self.key else ()
                yield from self.item.references(each, (*path, place))


@cache
def shape_of(model: type[BaseModel]) -> Shape:
    fields = {}
    for name, info in model.model_fields.items():
        shape = _marked(_shape(info.annotation), [info])
        default = None if info.is_required() else info.get_default(call_default_factory=True)
        title = shape.title or in_words(name)
        fields[name] = replace(shape, title=title, required=info.is_required(), default=default)
    return Shape(BaseModel, fields=fields)


def _shape(annotation: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _marked(_shape(arguments[0]), arguments[1:])
    if origin in (Union, UnionType):
        (only,) = (each for each in arguments if each is not NoneType)
        return replace(_shape(only), nullable=True)
    if origin is Literal:
        return Shape(type(arguments[0]), choices={key: in_words(str(key)) for key in arguments})
    if origin is tuple:
        return Shape(tuple, item=_shape(arguments[0]))
    if origin is dict:
        return Shape(dict, key=_shape(arguments[0]), item=_shape(arguments[1]))
    return shape_of(annotation) if issubclass(annotation, BaseModel) else Shape(annotation)


def _marked(shape: Shape, marks: Iterable[Any]) -> Shape:
    for mark in marks:
        match mark:
            case FieldInfo():
                shape = replace(shape, title=mark.title or shape.title, help=mark.description or shape.help)
                shape = _marked(shape, mark.metadata)
            case OneOf():
                shape = replace(shape, choices=mark.names)
            case Refers():
                shape = replace(shape, refers=mark)
            case Heading():
                shape = replace(shape, heading=mark.text)
            case Ranked():
                shape = replace(shape, ranked=True)
            case AlsoWritten():
                shape = replace(shape, also_written=mark)
            case Picture():
                shape = replace(shape, is_picture=True)
            case _:
                limits = {ours: getattr(mark, name) for name, ours in LIMITS.items() if hasattr(mark, name)}
                shape = replace(shape, **limits)
    return shape
