"""An entry's fields as plain columns, however they are nested."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from characters.api.catalogue import MAX_ENTRIES, CatalogueEntry, Path, Shape, shape_of

DICE_PARTS = ("count", "sides", "bonus")


@dataclass(frozen=True)
class SheetColumn:
    path: Path  # in a list of several columns each, the second step is a place in it
    title: str
    shape: Shape
    other_titles: tuple[str, ...] = ()  # what people may call it

    @property
    def key(self) -> str:
        return ".".join(map(str, self.path))

    @property
    def field(self) -> str:
        return str(self.path[0])

    @property
    def place(self) -> int | None:
        return self.path[1] if len(self.path) > 1 and isinstance(self.path[1], int) else None

    @property
    def hint(self) -> str:
        shape = self.shape.item or self.shape
        hints = [
            f"{', '.join(shape.choices.values())}." if shape.choices else "",
            f"By name, from the {shape.refers.section}." if shape.refers else "",
            "Separate several with semicolons." if self.shape.item else "",
            "Yes or no." if shape.kind is bool else "",
            "Such as 2d6+3." if is_dice(shape) else "",
            self.shape.help,
            "For more, go on with 2, 3 and so on." if self.place == 0 else "",
        ]
        return " ".join(filter(None, hints))


def is_dice(shape: Shape) -> bool:
    return tuple(shape.fields) == DICE_PARTS


def numbered_parts(shape: Shape) -> dict[str, Shape]:
    """The columns that each member of a list takes, if one cell cannot hold the list."""
    if shape.key and shape.item and not shape.key.choices:
        return {"key": replace(shape.key, title="Name"), "value": replace(shape.item, title="Value")}
    return dict(shape.item.fields) if shape.item and not shape.key else {}


@cache
def columns_of(model: type[CatalogueEntry]) -> dict[str, SheetColumn]:
    fields = shape_of(model).fields
    own = (name for name in fields if name not in CatalogueEntry.model_fields)
    return {
        column.key: column
        for name in ("name", *own, "description", "key")
        for column in _columns((name,), fields[name].title, fields[name], ())
    }


def _columns(path: Path, title: str, shape: Shape, others: tuple[str, ...]) -> Iterator[SheetColumn]:
    if parts := numbered_parts(shape):
        yield from _numbered(path, title, parts, shape.longest or MAX_ENTRIES)
    elif shape.key and shape.key.choices and shape.item:
        for key, name in shape.key.choices.items():
            yield from _columns((*path, key), f"{title}: {name}", shape.item, (name, key))
    elif shape.fields and not is_dice(shape):
        for key, part in shape.fields.items():
            longer = tuple(f"{other} {part.title}" for other in others)
            yield from _columns((*path, key), f"{title} {part.title.lower()}", part, longer)
    elif not shape.is_picture:
        yield SheetColumn(path, title, shape, others)


def _numbered(path: Path, title: str, parts: dict[str, Shape], most: int) -> Iterator[SheetColumn]:
    for place in range(most):
        for index, (key, part) in enumerate(parts.items()):
            others = []
            for number in (place + 1, "") if place == 0 else (place + 1,):
                others += [f"{title} {number} {part.title}", f"{title} {part.title} {number}"]
                others += [f"{part.title} {number}"] * (key != "name") + [f"{title} {number}"] * (index == 0)
            yield SheetColumn((*path, place, key), f"{title} {place + 1}: {part.title}", part, tuple(others))


def flattened(entry: CatalogueEntry) -> dict[Path, Any]:
    """The value for each column that has one."""
    dumped, found = entry.model_dump(), {}
    for name, shape in shape_of(type(entry)).fields.items():
        if shape.key and numbered_parts(shape):
            dumped[name] = [{"key": key, "value": value} for key, value in dumped.get(name, {}).items()]
    for column in columns_of(type(entry)).values():
        value: Any = dumped
        for step in column.path:
            if isinstance(step, int):
                value = value[step] if value and step < len(value) else None
            else:
                value = (value or {}).get(step)
        if value is not None:
            found[column.path] = value
    return found


def nested(model: type[CatalogueEntry], values: dict[Path, Any]) -> dict[str, Any]:
    """The reverse of `flattened`. Members of a list close up, in the order of their numbers."""
    tree: dict[Any, Any] = {}
    for (*steps, last), value in values.items():
        branch = tree
        for step in steps:
            branch = branch.setdefault(step, {})
        branch[last] = value
    for name, shape in shape_of(model).fields.items():
        if name in tree and numbered_parts(shape):
            members = [member for _, member in sorted(tree[name].items())]
            tree[name] = {each.get("key"): each.get("value") for each in members} if shape.key else members
        elif shape.key and shape.key.choices and shape.item and shape.shortest >= len(shape.key.choices):
            # All are needed, and so each that is missing gets a message with its column.
            empty: Any = {} if shape.item.fields else None
            tree[name] = dict.fromkeys(shape.key.choices, empty) | tree.get(name, {})
    return tree
