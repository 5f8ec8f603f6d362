"""Reading and writing a pack of house entries, as in docs/reference/house-rules.md."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any

from pydantic import create_model

from characters.rules.catalogue import Catalogue, Entries, Section
from characters.rules.fight import StatBlock, fight_rules
from characters.rules.files.json_file import JsonFormat, UnreadableFileError, explained, shown
from characters.rules.game import Game
from characters.rules.schema import Line, Model

PACK = JsonFormat("sfrpg-house-rules", version=1, noun="house rules pack", max_bytes=4_000_000)
STAT_BLOCKS = "stat_blocks"


class PackEnvelope(Model):
    format: str
    version: int
    system: str
    name: Line = ""
    entries: dict[str, Any] = {}


@cache
def _contents_model(game: Game[Any]) -> type[Catalogue]:
    """The game's catalogue, with a section for its stat blocks if it has them."""
    catalogue: type[Catalogue] = game.catalogue_model
    if not (model := fight_rules(game).stat_block_model):
        return catalogue
    section: Any = Annotated[Entries[model], Section("stat block")]  # type: ignore[valid-type]
    return create_model("Pack", __base__=catalogue, stat_blocks=(section, ()))


def with_stat_blocks(game: Game[Any], entries: Catalogue, blocks: Iterable[StatBlock]) -> Catalogue:
    listed = tuple(blocks)
    return _contents_model(game).model_validate({**dict(entries), STAT_BLOCKS: listed}) if listed else entries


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
        entries = _contents_model(game).model_validate(envelope.entries)
    if not entries.places():
        raise UnreadableFileError("entries: this pack has none.")
    return entries, notice


def write(game: Game[Any], entries: Catalogue, name: str = "") -> bytes:
    envelope = PackEnvelope(
        format=PACK.name, version=PACK.version, system=game.key, name=name, entries=entries.written()
    )
    return (json.dumps(envelope.model_dump(), ensure_ascii=False, indent=2) + "\n").encode()
