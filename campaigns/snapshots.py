"""What a campaign compares to tell what an edit did to a build. One edit's result is the next one's start."""

from typing import NamedTuple

from characters.keeping import Kept
from characters.models import Character, Revision
from characters.rules.base import Draft
from characters.rules.choices import Choice

BYTES_FOR_A_CHOICE = 400


class Snapshot(NamedTuple):
    choices: list[Choice]  # the description is left out
    rolls: dict[str, list[int]]


_snapshots: Kept[Snapshot] = Kept(1_000_000, lambda snapshot: BYTES_FOR_A_CHOICE * len(snapshot.choices))


def snapshot_of(character: Character, revision: Revision, loaded: Draft | None = None) -> Snapshot:
    """`loaded` is the revision's draft, where the caller has it."""

    def make() -> Snapshot:
        game = character.game
        draft = loaded.with_ledger([]) if loaded else character.draft(revision, ledger_length=0)
        return Snapshot(
            [choice for choice in game.choices(draft) if not choice.is_description],
            {request.purpose: list(game.rolls(draft, request.purpose)) for request in game.dice(draft)},
        )

    return _snapshots.get_or_make((revision.build_digest, revision.name), make)
