"""Reading and writing the character file, as in docs/reference/character-file.md."""

import base64
import json
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from pydantic import Field

from characters.rules.base import Draft
from characters.rules.checkpoints import MAX_ENTRIES_IN_A_FILE
from characters.rules.files.json_file import MAX_VALUES, PROBLEMS_SHOWN, JsonFormat, explained, refusal, shown
from characters.rules.files.json_file import UnreadableFileError as UnreadableFileError
from characters.rules.game import Game
from characters.rules.installed import GAMES
from characters.rules.ledger import carried_forward
from characters.rules.schema import Model
from characters.rules.unknown_keys import UnknownKey

FORMAT = "sfrpg-character"
VERSION = 1
MAX_BYTES = 8_000_000
CHARACTER = JsonFormat(FORMAT, VERSION, "character file", MAX_BYTES)
TOO_LARGE = CHARACTER.too_large


@dataclass(frozen=True, slots=True)
class CharacterFile:
    game: Game[Any]
    draft: Draft
    portrait: bytes | None = None  # any bytes at all, until `characters.portraits` has re-encoded them
    notices: tuple[str, ...] = ()  # what whoever opened the file should know


class CharacterEnvelope(Model):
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
    content, notice = CHARACTER.parse(data)
    with explained():
        envelope = CharacterEnvelope.model_validate(content)
    if not (game := GAMES.get(envelope.system)):
        raise UnreadableFileError(f"system: “{shown(envelope.system)}” is not one of {', '.join(GAMES)}.")
    with explained("rules"):
        rulebook = game.rulebook(envelope.rules)
    with explained():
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
        raise refusal([_explain_key(key) for key in unknown[:PROBLEMS_SHOWN]], len(unknown))
    return CharacterFile(game, draft, _portrait(envelope.portrait), (notice,) if notice else ())


def write(game: Game[Any], draft: Draft, portrait: bytes | None = None) -> bytes:
    """A ledger too long for a file to hold leaves its damage and healing behind."""
    entries = list(draft.ledger)
    if len(entries) <= MAX_ENTRIES_IN_A_FILE:
        whole = _written(game, draft.with_ledger(entries), portrait, indent=2)
        if len(whole) <= MAX_BYTES and whole.count(b"\n") <= MAX_VALUES:  # each value has a line
            return whole
    return _written(game, draft.with_ledger(carried_forward(entries, draft.progress.losses)), portrait)


def _written(game: Game[Any], draft: Draft, portrait: bytes | None, indent: int | None = None) -> bytes:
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
    return (json.dumps(content, ensure_ascii=False, indent=indent) + "\n").encode()


def _portrait(text: str) -> bytes | None:
    try:
        return base64.b64decode("".join(text.split()), validate=True) or None
    except ValueError:
        raise UnreadableFileError("portrait: should be a whole picture, in base64.") from None


def _explain_key(unknown: UnknownKey) -> str:
    message = f"{unknown.field}: there is no {unknown.kind} “{unknown.key}”."
    close = get_close_matches(unknown.key.lower(), unknown.known, n=1)
    return f"{message} Did you mean “{close[0]}”?" if close else message
