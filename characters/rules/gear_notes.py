"""Notes on items. They are description, so writing one needs no approval and disturbs no ledger entry."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from pydantic import Field

from characters.rules.choices import Choice
from characters.rules.schema import OMITTED_IF_EMPTY, Line, Model

MAX_NOTES = 1_000


class GearNotes(Model):
    """A part of the profile of each game that has items."""

    # By the item's id. One outlasts its item's sale, which may be undone.
    gear_notes: Annotated[
        dict[Annotated[str, Field(max_length=16)], Line], Field(max_length=MAX_NOTES), OMITTED_IF_EMPTY
    ] = {}

    def write_gear_note(self, item_id: str, note: str) -> None:
        if note:
            self.gear_notes[item_id] = note
        else:
            self.gear_notes.pop(item_id, None)


def gear_note_choices(profile: GearNotes, names: Mapping[str, str]) -> Iterator[Choice]:
    """`names` are of the items in the build, by id."""
    for item_id, note in profile.gear_notes.items():
        yield Choice(f"profile.gear_notes.{item_id}", f"Note on {names.get(item_id, 'an item')}", note)
