"""The one path by which a character changes."""

import hashlib
import json
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy, deepcopy
from datetime import timedelta
from itertools import takewhile
from typing import Any
from uuid import UUID, uuid4

from django.db import transaction
from django.utils import timezone
from pydantic_core import to_json

from characters import signals
from characters.access import access_policy
from characters.models import Character, LedgerEntry, Revision, Roll, load_rulebook, store_rulebook
from characters.rules.base import Draft
from characters.rules.comparison import Comparison
from characters.rules.faces import face_for
from characters.rules.game import Game
from characters.rules.quick import RolledSet
from characters.rules.schema import LINE_LENGTH
from characters.services.dice import BuildDice
from characters.services.errors import RefusedError, require_confirmation
from characters.table_rules import table_rules
from characters.users import User

FOLDING_PAUSE = timedelta(minutes=10)
LONG_PASSAGE, SHORTEST_WORTH_KEEPING = 40, 8  # in characters


class Edit(BuildDice):
    """A locked character and a draft of it to change. Nothing is stored until `commit`."""

    def __init__(self, character: Character, author: User) -> None:
        super().__init__(character, author)
        self.portrait_id: UUID | None = character.head.portrait_id if character.head else None
        self.committed: Draft | None = None  # the draft as the last commit stored it
        self.confirmation = ""  # of the warnings that the author has read

    @property
    def may_rebuild(self) -> bool:
        return table_rules().may_rebuild(self.character, self.author)

    def set_portrait(self, jpeg: bytes) -> None:
        self.portrait_id = (
            self.character.portraits.filter(jpeg=jpeg).first() or self.character.portraits.create(jpeg=jpeg)
        ).pk

    def return_to(self, revision: Revision, *, build: bool = True, description: bool = True) -> None:
        old = self.character.draft(revision)
        if build:
            # A GM decides the rules, and who is an NPC.
            if table_rules().limits(self.character, self.draft).has_gm:
                self.game.adopt(old, self.draft.rulebook)
                old.build.kind = self.draft.build.kind
            self.draft.build, self.draft.rulebook = old.build, old.rulebook
            self.keep_what_play_took_over(self.character.draft(self.character.in_play))
        if description:
            self.draft.name, self.draft.profile = old.name, old.profile
            self.portrait_id = revision.portrait_id

    def keep_what_play_took_over(self, source: Draft) -> None:
        """For a change that replaces choices wholesale. `source` is used up."""
        if fields := self.game.play.taken_over(self.game.evaluate(source)).values():
            self.game.adopt(source, self.draft.rulebook)
            for name in fields:
                setattr(self.draft.build, name, getattr(source.build, name))

    def preview(self) -> Revision:
        """The revision that a commit would store."""
        self._take_rolls_on_record()
        return Revision(character=self.character, **self._content(self._checked()))

    def commit(self, *, step: str = "", event: str = "", previewed: bool = False) -> None:
        """Store the draft if it changed. With an event, it gets a revision of its own.

        Raises pydantic's ValidationError if the draft has outgrown its limits, and UnconfirmedError if the
        change has warnings that were neither confirmed nor `previewed`. Either way nothing is stored.
        """
        self._take_rolls_on_record()
        self.roll_secret_dice(self.draft)
        character, previous = self.character, self.character.head
        if previous and step and not event:
            self._keep_face(previous, step)
        checked = self._checked()
        content = self._content(checked)
        changed = {
            name: value for name, value in content.items() if not previous or getattr(previous, name) != value
        }
        if not changed:
            if self.draft.stash != character.stash:  # which is in no revision
                character.stash, self.committed = deepcopy(self.draft.stash), checked
                self.touch()
            return
        if previous and "build_digest" in changed:
            if not self.may_rebuild:
                raise RefusedError("Creation closed with the first award. Ask your GM to reopen it.")
            if not previewed:
                require_confirmation(self._warnings(checked), self.confirmation)
        before = copy(previous)
        if previous and not event and self._continues(previous, step, content):
            for name, value in changed.items():
                setattr(previous, name, value)
            previous.saved_at = timezone.now()
            previous.save(update_fields=[*changed, "saved_at"])
        else:
            number = previous.number + 1 if previous else 1
            character.head = Revision.objects.create(
                character=character, number=number, author=self.author, step=step, event=event, **content
            )
        character.stash = deepcopy(self.draft.stash)
        self._save_character()
        if before:
            signals.post_edit.send(
                Character, character=character, author=self.author, before=before, after=checked
            )
        self.committed = checked

    def put_in_play(self, revision: Revision | None) -> None:
        """With none, the working revision is always the one in play."""
        self.character.in_play = revision
        self.touch()

    def revoke_link(self) -> None:
        self.character.share_token = None
        self.touch()

    def give_to(self, owner: User) -> None:
        """A link that the last owner handed out no longer opens."""
        self.character.owner = owner
        self.revoke_link()

    def put_draft_in_play(self) -> None:
        """A draft that nobody confirmed must do no harm, so then the played build is restored over it."""
        if (played := self.character.in_play) and warnings_of_playing(self.character, None):
            self.return_to(played, description=False)
            self.commit(event=f"Kept the build in play, of revision {played.number}", previewed=True)
        self.put_in_play(None)

    def touch(self) -> None:
        """Save the character's own row, and count the write."""
        self._save_character()
        signals.post_touch.send(Character, character=self.character)

    def _save_character(self) -> None:
        self.character.advance_checkpoint()
        self.character.write_count += 1
        self.character.updated_at = timezone.now()
        self.character.save()

    def freeze(self) -> Revision:
        """Keep the working revision as it is for good, because someone now relies on it."""
        revision = self.character.working
        revision.frozen = True
        revision.save(update_fields=["frozen"])
        return revision

    def _keep_face(self, previous: Revision, step: str) -> None:
        """A face that was never chosen follows the name as it is first typed, and no later renaming."""
        is_first_typing = previous.step == step and not (previous.frozen or previous.event)
        if (
            previous.name not in ("", self.draft.name)
            and self.draft.profile.face is None
            and not is_first_typing
        ):
            self.draft.profile.face = face_for(previous.name)

    def _warnings(self, changed: Draft) -> list[str]:
        if not self.game.play.has_anything_at_stake(stored := self.character.draft()):
            return []
        return Comparison(self.game, self.game.evaluate(stored), self.game.evaluate(changed)).warnings

    def _checked(self) -> Draft:
        """Pages change a draft in place, which pydantic does not check. What is stored must always load."""
        choices = self.draft.model_dump(include={"name", "profile", "build", "stash"})
        checked: Draft = self.game.draft_model.model_validate(choices | {"rulebook": self.draft.rulebook})
        return checked.with_ledger(self.draft.ledger)

    def _content(self, checked: Draft) -> dict[str, Any]:
        rulebook, previous = checked.rulebook, self.character.head
        if previous and rulebook == load_rulebook(previous.rulebook_id):
            digest = previous.rulebook_id
        else:
            digest = store_rulebook(self.game, rulebook)
        dumped = checked.model_dump(mode="json", include={"profile", "build"})
        build_digest = hashlib.sha256(
            json.dumps([digest, dumped["build"]], sort_keys=True).encode()
        ).hexdigest()
        content = {"name": checked.name, "profile": dumped["profile"], "portrait_id": self.portrait_id}
        if previous and previous.build_digest == build_digest:  # though its keys may be in another order
            build_json = previous.build_json
        else:
            build_json = to_json(dumped["build"]).decode()
        return content | {"rulebook_id": digest, "build_json": build_json, "build_digest": build_digest}

    def _continues(self, previous: Revision, step: str, content: dict[str, Any]) -> bool:
        """Whether this save belongs to the run of autosaves that made the previous revision."""
        erases_text = _erases_much(previous.name, content["name"]) or any(
            isinstance(text, str) and _erases_much(text, content["profile"][name] or "")
            for name, text in previous.profile.items()
        )
        return (
            not (previous.frozen or previous.event or erases_text)
            and (previous.author_id, previous.step) == (self.author.pk, step)
            and timezone.now() - previous.saved_at < FOLDING_PAUSE
        )


def warnings_of_playing(character: Character, revision: Revision | None) -> list[str]:
    """Of putting another build in play: this revision's, or else the working one."""
    before, after = (character.game.evaluate(character.draft(each)) for each in (character.in_play, revision))
    return Comparison(character.game, before, after).warnings


def _erases_much(before: str, after: str) -> bool:
    """By deleting or by typing over: a long passage, or most of a short text."""
    start = _same_for(before, after)
    erased = len(before) - start - _same_for(before[start:][::-1], after[start:][::-1])
    return erased >= LONG_PASSAGE or erased >= max(len(before) / 2, SHORTEST_WORTH_KEEPING)


def _same_for(one: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))


@contextmanager
def editing(character: Character, author: User) -> Iterator[Edit]:
    """Lock the character and bring the caller's copy up to date, all in one transaction."""
    with transaction.atomic():
        signals.pre_lock.send(Character, character=character)
        # With no join: on PostgreSQL, one would miss the write that the lock had waited for.
        character.refresh_from_db(from_queryset=Character.objects.select_for_update())
        yield Edit(character, author)


@transaction.atomic
def create(
    owner: User,
    game: Game[Any],
    draft: Draft,
    *,
    event: str = "Created",
    portrait: bytes | None = None,
    roll_source: Roll.Source = Roll.Source.IMPORTED,
    throws: Sequence[RolledSet] = (),
    place: Callable[[Character], object] | None = None,
    pk: UUID | None = None,
) -> Character:
    """`throws` are the dice of a character that the server has just generated.

    `place` puts the new character somewhere, such as in a campaign, before its first revision.
    """
    character = Character.objects.create(
        pk=pk or uuid4(), owner=owner, game_key=game.key, ledger_length=len(draft.ledger)
    )
    LedgerEntry.objects.bulk_create(
        LedgerEntry(character=character, number=number, content=entry.model_dump(mode="json"))
        for number, entry in enumerate(draft.ledger, 1)
    )
    if place:
        place(character)
    edit = Edit(character, owner)
    edit.draft = draft
    if portrait:
        edit.set_portrait(portrait)
    if throws:
        edit.record_throws(throws)
    else:
        edit.record_rolls_in_build(roll_source)
    edit.commit(event=event)
    signals.post_create.send(Character, character=character, author=owner)
    return character


@transaction.atomic
def duplicate(character: Character, owner: User) -> Character:
    draft = character.draft()
    suffix = " (copy)"
    draft.profile.face = draft.face
    draft.name = draft.title[: LINE_LENGTH - len(suffix)] + suffix
    duplicated = create(
        owner,
        character.game,
        draft,
        event=f"Copied from {character}",
        portrait=character.working.portrait_jpeg,
        roll_source=Roll.Source.COPIED,
        place=lambda new: signals.pre_copy.send(Character, original=character, copy=new),
    )
    BuildDice(duplicated, owner).copy_rolls_set_aside(character)
    return duplicated


def set_deleted(character: Character, author: User, *, deleted: bool) -> None:
    with editing(character, author) as edit:
        if deleted and (access := access_policy().access(author, character)) and not access.may_edit:
            raise RefusedError(access.why_frozen)
        character.deleted_at = timezone.now() if deleted else None
        edit.touch()
        signals.post_set_deleted.send(Character, character=character, author=author)


def set_shared(character: Character, author: User, *, shared: bool) -> None:
    with editing(character, author) as edit:
        character.share_token = (character.share_token or secrets.token_urlsafe(16)) if shared else None
        edit.touch()


def build_missing_checkpoints() -> None:
    """After an upgrade, so that nobody waits for a replay. A write that comes meanwhile makes its own."""
    missing = Character.objects.filter(ledger_length__gt=0, checkpoint="")
    for character in missing.select_related("head", "in_play").iterator():
        character.advance_checkpoint()
        missing.filter(pk=character.pk).update(
            checkpoint=character.checkpoint, is_retired=character.is_retired
        )


def freeze(character: Character) -> None:
    """Keep the working revision as it is for good, because someone now holds a copy of it."""
    if not character.working.frozen:
        with editing(character, character.owner) as edit:
            edit.freeze()
