"""One value from a cell's text, and back."""

import re
from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django import forms

from campaigns.house_rules.inputs import LARGEST
from campaigns.house_rules.spreadsheets.columns import DICE_PARTS, is_dice
from campaigns.house_rules.spreadsheets.files import UnusableCell
from campaigns.house_rules.spreadsheets.headings import unit_of
from campaigns.house_rules.spreadsheets.words import CHOICES, MONEY, NO, YES, bare
from characters.api.catalogue import Shape, house_edits, shown, tidy_number
from characters.api.web import WholeCellField

ZERO_DECIMALS = re.compile(r"[.,]00?$")
# Only where the separator cannot be a decimal one: 1,234.50 and 1.234,50 and 1 234, but not 1,234.
THOUSANDS = re.compile(
    r"\d{1,3}(?:([.,])\d{3}(?:\1\d{3})*(?!\1)[.,]\d{1,2}|([ '’])\d{3}(?:\2\d{3})*(?:[.,]\d+)?)"
)
SCIENTIFIC = re.compile(r"[+-]?\d{1,15}([.,]\d{1,20})?e[+-]?\d{1,2}", re.IGNORECASE | re.ASCII)
DICE = re.compile(r"(\d{0,6})[dw](\d{1,6})([+-]\d{1,6})?", re.IGNORECASE)
LONGEST_NUMBER = 60


class CellReader:
    def __init__(self, names: Mapping[str, Mapping[str, str]]) -> None:
        """`names` has the name of each entry that a cell may refer to, by section and key."""
        self.names = names
        self.keys = {
            section: {name.casefold(): key for key, name in each.items()} for section, each in names.items()
        }
        self.namesakes = {
            section: Counter(map(str.casefold, each.values())) for section, each in names.items()
        }

    def read(self, shape: Shape, cell: str) -> Any:
        if isinstance(cell, UnusableCell):
            raise forms.ValidationError(
                f"“{cell}” is {cell.what}. Format the cell as text, and type it again."
            )
        if shape.item:
            return [self.read(shape.item, each) for each in self._members(shape.item, cell)]
        if shape.refers or shape.choices:
            if (key := self._key(shape, cell)) is not None:
                return key
            if shape.refers:
                raise forms.ValidationError(
                    f"“{shown(cell)}” is not among the {shape.refers.section}. Correct it, or add it first."
                )
            raise forms.ValidationError(
                f"“{shown(cell)}” is not one of {', '.join((shape.choices or {}).values())}."
            )
        if shape.kind is bool:
            if cell.casefold() not in YES | NO:
                raise forms.ValidationError(f"“{shown(cell)}” should be yes or no.")
            return cell.casefold() in YES
        if is_dice(shape):
            if not (dice := DICE.fullmatch(tidy_number(cell).replace(" ", ""))):
                raise forms.ValidationError(f"“{shown(cell)}” should be dice, such as 2d6+3.")
            return dict(zip(DICE_PARTS, map(int, (dice[1] or 1, dice[2], dice[3] or 0)), strict=True))
        return _number(shape, shape.shortened(cell)) if shape.kind in (int, Decimal) else cell

    def _members(self, shape: Shape, cell: str) -> list[str]:
        """A comma separates too, unless it may be part of a name."""
        members = []
        for part in cell.split(";"):
            is_several = (shape.refers or shape.choices) and self._key(shape, part.strip()) is None
            members += part.split(",") if is_several else [part]
        return list(filter(None, map(str.strip, members)))

    def _key(self, shape: Shape, cell: str) -> Any:
        if not shape.refers:
            choices = shape.choices or {}
            return key if (key := choice_spelled(choices, cell)) is not None else _shortened(choices, cell)
        names = self.names[shape.refers.section]
        if cell in names:
            return cell
        if key := self.keys[shape.refers.section].get(cell.casefold()) or _labels(shape.refers.also).get(
            cell.casefold()
        ):
            return key
        return key if (key := house_edits.key_among(cell, names)) in names else None

    def written(self, shape: Shape, value: Any) -> str | int | Decimal:
        if shape.item:
            return "; ".join(str(self.written(shape.item, each)) for each in value)
        if shape.refers:
            section = shape.refers.section
            name = shape.refers.also.get(value) or self.names[section][value]
            is_unclear = self.namesakes[section][name.casefold()] > 1 or ";" in name
            return str(value) if is_unclear else name
        if shape.choices:
            return shape.choices[value]
        if is_dice(shape):
            return f"{value['count']}d{value['sides']}{value['bonus']:+d}".removesuffix("+0")
        if shape.kind is bool:
            return "yes" if value else "no"
        return value if shape.kind in (int, Decimal) else str(value)


def _labels(choices: Mapping[Any, str]) -> dict[str, Any]:
    return {str(label).casefold(): key for key, name in choices.items() for label in (key, name)}


def choice_spelled(choices: Mapping[Any, str], text: str) -> Any:
    """The key of the choice that a text names in full, or by one of our other words for it."""
    keys = _labels(choices)
    keys = {bare(label): key for label, key in keys.items() if bare(label)} | keys
    for spelling in (text.casefold(), bare(text)):
        if spelling in keys:
            return keys[spelling]
    meanings = CHOICES.get(bare(text), ())
    return next((key for meaning in meanings for key, name in choices.items() if bare(name) == meaning), None)


def _shortened(choices: Mapping[Any, str], text: str) -> Any:
    """The key of the only choice whose name starts so, as with ENG for Engineering."""
    start = bare(text)
    keys = [key for key, name in choices.items() if start.isalpha() and bare(name).startswith(start)]
    return keys[0] if len(keys) == 1 else None


def _number(shape: Shape, cell: str) -> int | str | None:
    """An amount stays text, for the entry's model to read."""
    if len(cell) > LONGEST_NUMBER:
        raise forms.ValidationError(f"“{shown(cell)}…” is not a number.")
    if unit := "|".join(map(re.escape, _units(shape.title))):
        cell = re.sub(rf"(?i)^(?:{unit}) ?(?=\d)|(?<=\d) ?(?:{unit})\.?$", "", cell)
    if SCIENTIFIC.fullmatch(cell := tidy_number(cell)):
        cell = f"{Decimal(cell.replace(',', '.')).normalize():f}"
    elif grouped := THOUSANDS.fullmatch(cell):
        cell = cell.replace(grouped[1] or grouped[2], "")
    if shape.kind is Decimal:
        if cell.startswith("-"):
            raise forms.ValidationError("Use 0 or more.")
        return cell
    if "penalty" in shape.title and shape.least == 0:  # books print it with a minus
        cell = cell.removeprefix("-")
    most = max(LARGEST, shape.most or 0)
    whole: int | None = WholeCellField(most, -most).clean(ZERO_DECIMALS.sub("", cell))
    return whole


def _units(title: str) -> tuple[str, ...]:
    """Only the column's own, since 180 cm is no height in metres."""
    if unit := unit_of(title):
        return (unit,)
    return MONEY if re.search("price|credits", title, re.IGNORECASE) else ()
