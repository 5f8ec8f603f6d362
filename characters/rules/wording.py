"""Catalogue entries, and what is wrong with them, in words."""

from collections.abc import Collection
from decimal import Decimal
from typing import Any

from pydantic_core import ErrorDetails

from characters.rules.catalogue import Catalogue, CatalogueEntry
from characters.rules.shapes import FieldError, Path, Shape, shape_of

PROBLEMS = {
    "missing": "Fill this in.",
    "greater_than_equal": "Use {ge} or more.",
    "less_than_equal": "Use {le} or less.",
    "too_short": "Give at least {min_length}.",
    "too_long": "Give at most {max_length}.",
    "string_pattern_mismatch": "Use small letters, digits and single hyphens, such as laser-rifle.",
}


def problem_in_words(problem: ErrorDetails) -> str:
    if problem["type"] in ("string_too_long", "too_long") and isinstance(text := problem["input"], str):
        return f"Keep to {problem['ctx']['max_length']} characters. This has {len(text)}."
    if problem["input"] is None:
        return PROBLEMS["missing"]
    if words := PROBLEMS.get(problem["type"]):
        return words.format_map(problem.get("ctx", {}))
    text = problem["msg"].removeprefix("Value error, ").removesuffix(".")
    return f"{text[0].upper()}{text[1:]}."


def problem_path(problem: ErrorDetails) -> Path:
    cause = problem.get("ctx", {}).get("error")
    return (*problem["loc"], *(cause.path if isinstance(cause, FieldError) else ()))


def names_for(shape: Shape, catalogue: Catalogue) -> dict[Any, str] | None:
    """The name of each value that a field may take, if it is a choice."""
    if not shape.refers:
        return dict(shape.choices) if shape.choices else None
    entries = catalogue.by_key(shape.refers.section)
    return {**shape.refers.also, **{key: entry.name for key, entry in entries.items()}}


def value_in_words(shape: Shape, value: Any, catalogue: Catalogue) -> str:
    if value is None:
        return ""
    if shape.is_picture:
        return f"an upload of {len(value) * 3 // 4:,} bytes"
    if names := names_for(shape, catalogue):
        return names[value]
    if shape.key and shape.item:
        return ", ".join(
            f"{value_in_words(shape.key, key, catalogue)} {value_in_words(shape.item, each, catalogue)}"
            for key, each in value.items()
        )
    if shape.item:
        return ", ".join(value_in_words(shape.item, each, catalogue) for each in value)
    if shape.fields and "__str__" not in vars(type(value)):
        parts = (value_in_words(part, getattr(value, name), catalogue) for name, part in shape.fields.items())
        return " ".join(filter(None, parts))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:+d}" if shape.kind is int and shape.is_signed and value else str(value)


def facts(entry: CatalogueEntry, catalogue: Catalogue, asked: Collection[str] = ()) -> list[tuple[str, str]]:
    """The title and value of each of the game's own fields that has something to say.

    A yes or no that is `asked` for shows even if it is the usual one.
    """
    return [
        (shape.title, value_in_words(shape, value, catalogue))
        for name, shape in shape_of(type(entry)).fields.items()
        if name not in CatalogueEntry.model_fields
        and (
            _is_telling(shape, value := getattr(entry, name))
            or (shape.kind is bool and name in asked and entry.uses(name))
        )
    ]


def _is_telling(shape: Shape, value: Any) -> bool:
    is_worth_repeating = value is not None if shape.kind is Decimal else bool(value) and value is not True
    return bool(value != shape.default) or is_worth_repeating
