"""Bounded field types that every game's models are built from."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from itertools import count
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from characters.rules.amounts import parse_amount

LINE_LENGTH = 120
PROSE_LENGTH = 50_000
MAX_AMOUNT = Decimal(1_000_000)

CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")

# For a field that a build gains after a release. A stored build must keep its digest, or lose its approval.
OMITTED_IF_EMPTY = Field(exclude_if=lambda value: not value)
OMITTED_IF_NONE = Field(exclude_if=lambda value: value is None)


class Model(BaseModel):
    # A misspelt field is refused, because ignoring it would lose what it holds.
    model_config = ConfigDict(extra="forbid")


class FrozenModel(Model):
    model_config = ConfigDict(frozen=True)


def tidy_prose(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", CONTROL_CHARACTERS.sub(" ", text)).strip()


def tidy_line(text: str) -> str:
    return " ".join(tidy_prose(text).split())


def _within(length: int) -> AfterValidator:
    """Normalizing lengthens some letters, and what is stored must load again."""

    def check(text: str) -> str:
        if len(text) > length:
            raise ValueError(f"keep to {length} characters. This has {len(text)}")
        return text

    return AfterValidator(check)


def _refuse_blank(text: str) -> str:
    if not text:
        raise ValueError("this cannot be blank")
    return text


def _refuse_booleans(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("Input should be a number, not true or false")
    return value


def _read_amount(value: Any) -> Any:
    return parse_amount(value) if isinstance(value, str) else _refuse_booleans(value)


def _to_hundredths(value: Decimal) -> Decimal:
    return abs(value).quantize(Decimal("0.01"))  # JSON's -0.0 would be written back with its sign


Key = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60)]
Line = Annotated[str, Field(max_length=LINE_LENGTH), AfterValidator(tidy_line), _within(LINE_LENGTH)]
Name = Annotated[Line, AfterValidator(_refuse_blank)]
Prose = Annotated[str, Field(max_length=PROSE_LENGTH), AfterValidator(tidy_prose), _within(PROSE_LENGTH)]
Whole = Annotated[int, BeforeValidator(_refuse_booleans)]
Amount = Annotated[
    Decimal,
    Field(ge=0, le=MAX_AMOUNT, decimal_places=2),
    BeforeValidator(_read_amount),
    AfterValidator(_to_hundredths),
]


class Row(Model):
    """An entry in one of a build's lists. Its id lets two tabs edit the list without mixing rows up."""

    id: Annotated[str, Field(pattern=r"^[a-z0-9]*$", max_length=16)] = ""


def number_rows(rows: Iterable[Row]) -> None:
    """Give an id to each row that has none, or that repeats an earlier row's."""
    taken: set[str] = set()
    unnumbered = []
    for row in rows:
        if row.id and row.id not in taken:
            taken.add(row.id)
        else:
            unnumbered.append(row)
    free_ids = (str(number) for number in count(1) if str(number) not in taken)
    for row in unnumbered:
        row.id = next(free_ids)
