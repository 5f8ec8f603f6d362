"""Reading and writing the character file, a public format described in docs/files-and-commands.md."""

import base64
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from difflib import get_close_matches
from typing import Any

from pydantic import Field, ValidationError

from characters.rules.decoding import Decoded, NotTextError, decode
from characters.rules.game import Draft, Game, UnknownKey
from characters.rules.registry import GAMES
from characters.rules.schema import Model

FORMAT = "sfrpg-character"
VERSION = 1
MAX_BYTES = 8_000_000
MAX_EXPONENT = 1000
MAX_ENTRIES = 1000  # in any one list or object, but for the ledger
MAX_VALUES = 300_000  # in all of them together
TOO_LARGE = f"A character file may be at most {MAX_BYTES // 1_000_000} MB."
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


@dataclass(frozen=True, slots=True)
class CharacterFile:
    game: Game[Any]
    draft: Draft
    portrait: bytes | None = None  # any bytes at all, until `characters.portraits` has re-encoded them
    notices: tuple[str, ...] = ()  # what whoever opened the file should know


class Envelope(Model):
    schema_address: str = Field("", alias="$schema")  # for editors
    format: str
    version: int
    system: str
    name: Any = ""
    profile: Any = {}
    rules: dict[str, Any] = {}
    build: Any = {}
    ledger: Any = []
    portrait: str = ""


def read(data: bytes) -> CharacterFile:
    text, notice = _decode(data)
    content = _parse(text)
    _check_format(content)
    with _explained():
        envelope = Envelope.model_validate(content)
    if not (game := GAMES.get(envelope.system)):
        raise UnreadableFileError(f"system: “{_shown(envelope.system)}” is not one of {', '.join(GAMES)}.")
    with _explained("rules"):
        rulebook = game.rulebook(envelope.rules)
    with _explained():
        draft = game.draft_model.model_validate(
            {
                "name": envelope.name,
                "profile": envelope.profile,
                "build": envelope.build,
                "ledger": envelope.ledger,
                "rulebook": rulebook,
            }
        )
    if unknown := list(game.unknown_keys(draft)):
        raise _refusal([_explain_key(key) for key in unknown[:PROBLEMS_SHOWN]], len(unknown))
    return CharacterFile(game, draft, _portrait(envelope.portrait), (notice,) if notice else ())


def write(game: Game[Any], draft: Draft, portrait: bytes | None = None) -> bytes:
    content = {
        "format": FORMAT,
        "version": VERSION,
        "system": game.key,
        "name": draft.name,
        "profile": draft.profile.model_dump(mode="json", exclude_defaults=True),
        "rules": game.rules_of(draft),
        "build": draft.build.model_dump(mode="json", exclude_defaults=True),
    }
    if draft.ledger:
        content["ledger"] = [
            {"kind": entry.kind} | entry.model_dump(mode="json", exclude_defaults=True)
            for entry in draft.ledger
        ]
    if portrait:
        content["portrait"] = base64.b64encode(portrait).decode()
    return (json.dumps(content, ensure_ascii=False, indent=2) + "\n").encode()


def _portrait(text: str) -> bytes | None:
    try:
        return base64.b64decode("".join(text.split()), validate=True) or None
    except ValueError:
        raise UnreadableFileError("portrait: should be a whole picture, in base64.") from None


def _decode(data: bytes) -> Decoded:
    if len(data) > MAX_BYTES:
        raise UnreadableFileError(TOO_LARGE)
    try:
        return decode(data)
    except NotTextError:
        raise UnreadableFileError("The file is not text, so it is not a character file.") from None


def _parse(text: str) -> Any:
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
        raise UnreadableFileError("The file is nested too deeply to be a character.") from None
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
            raise UnreadableFileError(f"The field “{_shown(name)}” appears twice in one object.")
        if isinstance(value, list) and name != "ledger" and len(value) > MAX_ENTRIES:
            raise UnreadableFileError(f"The list “{_shown(name)}” has more than {MAX_ENTRIES} entries.")
        fields[name] = value
    return {name: value for name, value in fields.items() if value is not None}


def _shown(name: str) -> str:
    return name[:60].encode(errors="replace").decode()  # half a surrogate pair cannot be printed


def _check_format(content: Any) -> None:
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise UnreadableFileError(f"format: this is not a character file, whose format is “{FORMAT}”.")
    version = content.get("version")
    if type(version) is int and version > VERSION:
        raise UnreadableFileError(
            f"version: this file is version {version}, and this SFRPG reads version {VERSION}. "
            "Upgrade SFRPG to open it."
        )
    if type(version) is not int or version != VERSION:
        raise UnreadableFileError(f"version: should be the number {VERSION}.")


@contextmanager
def _explained(*parent: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as invalid:
        problems = []
        for problem in invalid.errors(include_url=False, include_input=False)[:PROBLEMS_SHOWN]:
            field = ".".join(str(part)[:60] for part in (*parent, *problem["loc"]) if part != "[key]")
            cause = PLAIN_WORDS.get(problem["type"], problem["msg"].removeprefix("Value error, "))
            problems.append(f"{field or 'The file'}: {cause.removesuffix('.')}.")
        raise _refusal(problems, invalid.error_count()) from None


def _explain_key(unknown: UnknownKey) -> str:
    message = f"{unknown.field}: there is no {unknown.kind} “{unknown.key}”."
    close = get_close_matches(unknown.key.lower(), unknown.known, n=1)
    return f"{message} Did you mean “{close[0]}”?" if close else message


def _refusal(problems: list[str], count: int) -> UnreadableFileError:
    more = count - len(problems)
    return UnreadableFileError(" ".join(problems) + (f" And {more} more." if more > 0 else ""))
