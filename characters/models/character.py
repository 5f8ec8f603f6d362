"""A character is a row that points at its newest revision. Only the services change either."""

import json
import uuid
from contextlib import suppress
from copy import deepcopy
from functools import lru_cache, partial
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from pydantic import ValidationError

from characters.models.fields import TextJSONField
from characters.rules import base
from characters.rules.checkpoints import Ledger
from characters.rules.game import Game
from characters.rules.installed import GAMES
from characters.rules.ledger import Entry
from characters.rules.schema import LINE_LENGTH


class StoredRulebook(models.Model):
    """Table options and a catalogue, stored once for each distinct content and never changed."""

    digest = models.CharField(primary_key=True, max_length=64)
    game_key = models.CharField(max_length=30)
    content = TextJSONField()

    class Meta:
        db_table = "characters_rulebook"

    def __str__(self) -> str:
        return f"{self.game_key} {self.digest[:8]}"


def store_rulebook(game: Game[Any], rulebook: base.Rulebook) -> str:
    if not StoredRulebook.objects.filter(pk=rulebook.digest).exists():  # a catalogue is slow to dump
        content = {"game_key": game.key, "content": rulebook.model_dump(mode="json")}
        StoredRulebook.objects.get_or_create(digest=rulebook.digest, defaults=content)
    return rulebook.digest


def discard_rulebook(digest: str) -> None:
    """Unless anything still uses it."""
    if not Revision.objects.filter(rulebook=digest).exists():
        with suppress(models.ProtectedError):
            StoredRulebook.objects.filter(pk=digest).only("pk").delete()


@lru_cache(maxsize=16)
def load_rulebook(digest: str) -> base.Rulebook:
    stored = StoredRulebook.objects.get(pk=digest)
    rulebook = GAMES[stored.game_key].rulebook_model.model_validate(stored.content)
    vars(rulebook)["digest"] = digest  # a later version may add fields, and it is still the same rulebook
    return rulebook


class Character(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="characters")
    game_key = models.CharField(max_length=30)
    # Empty only inside the transaction that creates the character and its first revision.
    head = models.OneToOneField("Revision", models.RESTRICT, null=True, related_name="+")
    in_play = models.OneToOneField("Revision", models.RESTRICT, null=True, related_name="+")
    share_token = models.CharField(max_length=32, null=True, blank=True, unique=True)
    stash = TextJSONField(default=dict, db_column="shelf")
    ledger_length = models.PositiveIntegerField(default=0)
    # These two follow from the ledger. Empty the first, and the next write or start rebuilds them.
    checkpoint = models.TextField(blank=True, default="")
    is_retired = models.BooleanField(default=False)
    write_count = models.PositiveBigIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ("-updated_at",)

    def __str__(self) -> str:
        return self.working.title

    def get_absolute_url(self) -> str:
        return reverse("characters:sheet", args=[self.pk])

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.game_key]

    @property
    def working(self) -> "Revision":
        assert self.head is not None
        return self.head

    @property
    def current_revisions(self) -> set["Revision"]:
        """The working one and the one in play, which may be the same."""
        return {self.working, self.in_play or self.working}

    @property
    def shared_url(self) -> str:
        return reverse("characters:shared", args=[self.share_token]) if self.share_token else ""

    def step_url(self, step: str) -> str:
        return reverse("characters:step", args=[self.pk, step])

    def draft(
        self,
        revision: "Revision | None" = None,
        description: "Revision | None" = None,
        *,
        ledger_length: int | None = None,
    ) -> base.Draft:
        """A fresh copy of the working revision, or of another, with the ledger or its first entries."""
        revision = revision or self.working
        description = description or revision
        draft: base.Draft = self.game.draft_model.model_validate(
            {
                "name": description.name,
                "profile": description.profile,
                "build": json.loads(revision.build_json),
                "rulebook": load_rulebook(revision.rulebook_id),
                "stash": deepcopy(self.stash),
            }
        )
        length = self.ledger_length if ledger_length is None else ledger_length
        return draft.with_ledger(self._ledger(length)) if length else draft

    def _ledger(self, length: int) -> Ledger[Entry]:
        load = partial(_load_entries, self.game, self.pk)  # a cached ledger must not keep this row alive
        with suppress(ValidationError):  # it has none yet, or one from another version
            stored = self.game.checkpoint_model.model_validate_json(self.checkpoint)
            if (covered := stored.earlier + len(stored.recent)) <= length:
                recent = [*stored.recent, *(load(covered, length) if covered < length else ())]
                return Ledger(recent, stored.earlier, stored.checkpoints, load)
        return Ledger((), length, load=load)

    def advance_checkpoint(self) -> None:
        """Brings `checkpoint` and `is_retired` up to date, for the caller to save."""
        if self.ledger_length:
            drafts = [self.draft(each) for each in self.current_revisions]
            ledger = drafts[0].ledger.advanced(drafts)
            stored = self.game.checkpoint_model.model_construct(
                earlier=ledger.earlier, checkpoints=dict(ledger.checkpoints), recent=list(ledger.recent)
            )
            self.checkpoint, self.is_retired = stored.model_dump_json(), ledger.progress(drafts[0]).is_retired


def _load_entries(game: Game[Any], character_id: uuid.UUID, start: int, stop: int) -> list[Entry]:
    rows = (
        Character(pk=character_id)
        .ledger.filter(number__gt=start, number__lte=stop)
        .values_list("content", flat=True)
    )
    return game.entry_list.validate_python(list(rows))


class Portrait(models.Model):
    """Never overwritten, so that restoring a revision brings its picture back."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    character = models.ForeignKey(Character, models.CASCADE, related_name="portraits")
    jpeg = models.BinaryField()

    def __str__(self) -> str:
        return f"Portrait {self.pk}"


class Revision(models.Model):
    character = models.ForeignKey(Character, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    saved_at = models.DateTimeField(default=timezone.now)
    step = models.CharField(max_length=30, blank=True)
    event = models.TextField(blank=True, help_text="What made it, unless that was a run of autosaves.")
    frozen = models.BooleanField(
        default=False, db_column="sealed", help_text="Seen outside the builder, so never changed again."
    )

    rulebook = models.ForeignKey(StoredRulebook, models.PROTECT, related_name="+")
    build_json = models.TextField(help_text="As text, because most requests only compare it.")
    build_digest = models.CharField(max_length=64, help_text="Equal for equal builds under equal rules.")
    name = models.CharField(max_length=LINE_LENGTH, blank=True)
    profile = TextJSONField()
    portrait = models.ForeignKey(Portrait, models.RESTRICT, null=True, related_name="+")

    class Meta:
        ordering = ("-number",)
        constraints = (
            models.UniqueConstraint(fields=["character", "number"], name="one_revision_per_number"),
        )

    def __str__(self) -> str:
        return f"Revision {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("characters:revision", args=[self.character_id, self.number])

    @property
    def title(self) -> str:
        return self.name or base.UNNAMED

    @property
    def portrait_jpeg(self) -> bytes | None:
        return bytes(self.portrait.jpeg) if self.portrait else None

    @property
    def portrait_url(self) -> str:
        if not self.portrait_id:
            return ""
        return reverse("characters:portrait", args=[self.character_id, self.portrait_id])
