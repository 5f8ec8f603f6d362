"""Writing a note on an item from a page of play."""

from collections.abc import Mapping
from functools import partial
from typing import cast

from django import forms

from characters.access import access_policy
from characters.play.page import Entered, PlayPage
from characters.rules.gear_notes import MAX_NOTES, GearNotes
from characters.services.errors import RefusedError
from characters.services.revisions import editing
from characters.web.fields import LineField


class GearNoteForm(forms.Form):
    note = LineField(label="Note", help_text="Shown with the item, on the sheet and on paper.")


def note_forms(page: PlayPage, names: Mapping[str, str]) -> dict[str, forms.Form]:
    """For characters/play/_gear_note.html. Both the items' `names` and the forms are by id."""
    notes, offered = cast(GearNotes, page.view.draft.profile).gear_notes, {}
    for item_id in names:
        key = f"note.{item_id}"
        form = GearNoteForm(page.data_for(key), auto_id=f"{key}.%s", initial={"note": notes.get(item_id, "")})
        offered[item_id] = page.offer(form, key, partial(_write, page, names, item_id))
    return offered


def _write(page: PlayPage, names: Mapping[str, str], item_id: str, entered: Entered) -> None:
    with editing(page.character, page.user) as edit:
        if not (access := access_policy().access(page.user, page.character)) or not access.may_edit:
            raise RefusedError(f"You may no longer change {page.character}.")
        profile = cast(GearNotes, edit.draft.profile)
        profile.write_gear_note(item_id, entered["note"])
        if len(profile.gear_notes) > MAX_NOTES:
            kept = [(key, note) for key, note in profile.gear_notes.items() if key in names]
            profile.gear_notes = dict(kept[-MAX_NOTES:])
        edit.commit(event=f"Changed the note on {names[item_id]}")
