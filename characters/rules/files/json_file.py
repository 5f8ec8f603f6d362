"""Opening a JSON file from anywhere, and saying what is wrong with it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from pydantic import ValidationError

from characters.rules.files.decoding import NotTextError, decode

MAX_EXPONENT = 1000
MAX_ENTRIES = 1000  # in any one list or object, but for the ledger
MAX_VALUES = 300_000  # in all of them together
PROBLEMS_SHOWN = 5

PLAIN_WORDS = {
    "extra_forbidden": "no such field",
    "missing": "this field is required",
    "model_type": "should be an object, in { }",
    "dict_type": "should be an object, in { }",
    "list_type": "should be a list, in [ ]",
    "tuple_type": "should be a list, in [ ]",
}


class UnreadableFileError(Exception):
    """The message names the cause, and the field where there is one."""


@dataclass(frozen=True)
class JsonFormat:
    name: str
    version: int
    noun: str
    max_bytes: int

    @property
    def too_large(self) -> str:
        return f"A {self.noun} may be at most {self.max_bytes // 1_000_000} MB."

    def parse(self, data: bytes) -> tuple[dict[str, Any], str]:
        """The content, and a notice if its encoding is a guess."""
        if len(data) > self.max_bytes:
            raise UnreadableFileError(self.too_large)
        try:
            text, notice = decode(data)
        except NotTextError:
            raise UnreadableFileError(f"The file is not text, so it is not a {self.noun}.") from None
        content = _parse(text, self.noun)
        self._check(content)
        return content, notice

    def _check(self, content: Any) -> None:
        if not isinstance(content, dict) or content.get("format") != self.name:
            raise UnreadableFileError(f"format: this is not a {self.noun}, whose format is “{self.name}”.")
        version = content.get("version")
        if type(version) is int and version > self.version:
            raise UnreadableFileError(
                f"version: this file is version {version}, and this SFRPG reads version {self.version}. "
                "Upgrade SFRPG to open it."
            )
        if type(version) is not int or version != self.version:
            raise UnreadableFileError(f"version: should be the number {self.version}.")


def _parse(text: str, noun: str) -> Any:
    if not text.strip():
        raise UnreadableFileError("The file is empty.")
    values = 0

    def counted_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        nonlocal values
        values += 1 + sum(len(value) if isinstance(value, list) else 1 for _, value in pairs)
        if values > MAX_VALUES:
            raise UnreadableFileError(f"The file holds more than {MAX_VALUES:,} values.")
        return _object(pairs)

    try:
        return json.loads(text, parse_float=_decimal, object_pairs_hook=counted_object)
    except json.JSONDecodeError as problem:
        raise UnreadableFileError(
            f"The file is not complete, valid JSON (line {problem.lineno}, column {problem.colno}: "
            f"{problem.msg.removesuffix(' at')})."
        ) from None
    except RecursionError:
        raise UnreadableFileError(f"The file is nested too deeply to be a {noun}.") from None
    except (ValueError, ArithmeticError):
        raise UnreadableFileError("The file holds a number that is too long.") from None


def _decimal(text: str) -> Decimal:
    number = Decimal(text)
    # Turning 1e99999999 into a whole number, only to refuse it, would take minutes.
    if abs(number.adjusted()) > MAX_EXPONENT or len(text) > MAX_EXPONENT:
        raise ValueError(text)
    return number


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Take null as absent, and refuse a repeated field, whose earlier value JSON would drop unseen."""
    if len(pairs) > MAX_ENTRIES:
        raise UnreadableFileError(f"An object in the file has more than {MAX_ENTRIES} fields.")
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise UnreadableFileError(f"The field “{shown(name)}” appears twice in one object.")
        if isinstance(value, list) and name != "ledger" and len(value) > MAX_ENTRIES:
            raise UnreadableFileError(f"The list “{shown(name)}” has more than {MAX_ENTRIES} entries.")
        fields[name] = value
    return {name: value for name, value in fields.items() if value is not None}


def shown(name: str) -> str:
    return name[:60].encode(errors="replace").decode()  # half a surrogate pair cannot be printed


@contextmanager
def explained(*parent: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as invalid:
        problems = []
        for problem in invalid.errors(include_url=False, include_input=False)[:PROBLEMS_SHOWN]:
            field = ".".join(str(part)[:60] for part in (*parent, *problem["loc"]) if part != "[key]")
            cause = PLAIN_WORDS.get(problem["type"], problem["msg"].removeprefix("Value error, "))
            problems.append(f"{field or 'The file'}: {cause.removesuffix('.')}.")
        raise refusal(problems, invalid.error_count()) from None


def refusal(problems: list[str], count: int) -> UnreadableFileError:
    more = count - len(problems)
    return UnreadableFileError(" ".join(problems) + (f" And {more} more." if more > 0 else ""))
