"""Reading and writing a pack of house entries, as in docs/reference/house-rules.md."""

import json
from typing import Any

from characters.rules.catalogue import Catalogue
from characters.rules.files.json_file import JsonFormat, UnreadableFileError, explained, shown
from characters.rules.game import Game
from characters.rules.schema import Line, Model

PACK = JsonFormat("sfrpg-house-rules", version=1, noun="house rules pack", max_bytes=4_000_000)


class PackEnvelope(Model):
    format: str
    version: int
    system: str
    name: Line = ""
    entries: dict[str, Any] = {}


def read(game: Game[Any], data: bytes) -> tuple[Catalogue, str]:
    """The entries, and anything that whoever opened the file should know."""
    content, notice = PACK.parse(data)
    with explained():
        envelope = PackEnvelope.model_validate(content)
    if envelope.system != game.key:
        raise UnreadableFileError(
            f"system: this pack is for “{shown(envelope.system)}”, and not “{game.key}”."
        )
    with explained("entries"):
        entries = game.catalogue_model.model_validate(envelope.entries)
    if not entries.places():
        raise UnreadableFileError("entries: this pack has none.")
    return entries, notice


def write(game: Game[Any], entries: Catalogue, name: str = "") -> bytes:
    envelope = PackEnvelope(
        format=PACK.name, version=PACK.version, system=game.key, name=name, entries=entries.written()
    )
    return (json.dumps(envelope.model_dump(), ensure_ascii=False, indent=2) + "\n").encode()
