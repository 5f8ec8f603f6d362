"""Going back to an earlier revision, and what that would do."""

from characters.access import OWNER_ACCESS
from characters.character_view import CharacterView, compare
from characters.models import Character, Revision
from characters.rules.merging import merged
from characters.services.errors import RefusedError, StalePreviewError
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


def undo(character: Character, author: User, revision: Revision, confirmation: str = "") -> None:
    """Take back what one revision changed, and keep all that has been changed since."""
    with editing(character, author) as edit:
        game, now = character.game, edit.draft
        after, before = (
            character.draft(each) for each in character.revisions.filter(number__lte=revision.number)[:2]
        )
        for draft in (after, before):
            game.adopt(draft, now.rulebook)
        sides = (
            each.model_dump(mode="json", include={"name", "profile", "build"})
            for each in (after, now, before)
        )
        undone = game.draft_model.model_validate(merged(*sides) | {"rulebook": now.rulebook})
        if any(game.unknown_keys(undone)):
            raise RefusedError("Later choices rest on what was filled in. Use History to go back further.")
        now.name, now.profile, now.build = undone.name, undone.profile, undone.build
        edit.keep_what_play_took_over(character.draft(character.in_play))
        edit.confirmation = confirmation
        edit.commit(event=f"Undid: {revision.event}")
