"""Going back to an earlier revision, and what that would do."""

from characters.access import OWNER_ACCESS
from characters.character_view import CharacterView, compare
from characters.models import Character, Revision
from characters.services.errors import StalePreviewError
from characters.services.revisions import Edit, editing
from characters.users import User


def as_restored(now: CharacterView, user: User, revision: Revision) -> CharacterView:
    """The character as restoring the whole revision would leave it. Nothing is stored."""
    edit = Edit(now.character, user)
    edit.return_to(revision)
    return CharacterView.of(now.character, now.access, edit.preview())


def restore(
    character: Character, author: User, revision: Revision, *, build: bool, description: bool, seen: str = ""
) -> None:
    """`seen` is the digest of the comparison that the author read, if they read one."""
    part = "" if build and description else "the build of " if build else "the description of "
    with editing(character, author) as edit:
        now = CharacterView.of(character, OWNER_ACCESS)
        is_stale = seen and seen != compare(now, as_restored(now, author, revision)).digest
        edit.return_to(revision, build=build, description=description)
        if is_stale and compare(
            now, CharacterView.of(character, OWNER_ACCESS, edit.preview())
        ):  # or a second tap
            raise StalePreviewError(character)
        edit.commit(event=f"Restored {part}revision {revision.number}", previewed=bool(seen))
