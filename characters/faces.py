"""A stored character's face: its uploaded portrait, or else a drawing."""

from threading import Lock
from typing import NamedTuple, Self

from cachetools import LRUCache, cached

from characters.drawings import TYPICAL, address
from characters.models import Character, Revision
from characters.rules.faces import Drawing, face_for


class Face(NamedTuple):
    """For parts/partials.html#portrait."""

    url: str
    crop: int | None = None

    @classmethod
    def of(
        cls, character: Character, build: Revision | None = None, description: Revision | None = None
    ) -> Self:
        """With no evaluation, since a log shows many."""
        description = description or character.working
        if description.portrait_id:
            return cls(description.portrait_url, description.profile.get("crop"))
        is_working = character.in_play_id in (None, character.head_id)
        build = build or (character.working if is_working else character.in_play)
        return cls(address(_drawing(character, build or description), number_of(description)))

    @classmethod
    def drawn(cls, drawing: Drawing, number: int) -> Self:
        return cls(address(drawing, number))


def line_up() -> list[Face]:
    return [Face(address(Drawing(key), number)) for key, number in TYPICAL.items()]


def number_of(revision: Revision) -> int:
    return int(revision.profile.get("face", face_for(revision.name)))


@cached(LRUCache(1_000), key=lambda _character, build: build.build_digest, lock=Lock())
def _drawing(character: Character, build: Revision) -> Drawing:
    return character.game.drawing(character.draft(build, ledger_length=0))
