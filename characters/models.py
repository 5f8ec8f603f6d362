"""A character is a row that points at its newest revision. Only `characters.writing` changes either."""

import uuid
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from characters.rules import game as rules
from characters.rules.registry import GAMES
from characters.rules.schema import LINE_LENGTH


class Rulebook(models.Model):
    """Table options and a catalogue, stored once for each distinct content and never changed."""

    digest = models.CharField(primary_key=True, max_length=64)
    game_key = models.CharField(max_length=30)
    content = models.JSONField()

    def __str__(self) -> str:
        return f"{self.game_key} {self.digest[:8]}"


def store_rulebook(game: rules.Game[Any], rulebook: rules.Rulebook) -> str:
    content = {"game_key": game.key, "content": rulebook.model_dump(mode="json")}
    return Rulebook.objects.get_or_create(digest=rulebook.digest, defaults=content)[0].digest


@lru_cache(maxsize=64)
def load_rulebook(digest: str) -> rules.Rulebook:
    stored = Rulebook.objects.get(pk=digest)
    return GAMES[stored.game_key].rulebook_model.model_validate(stored.content)


class Character(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="characters")
    game_key = models.CharField(max_length=30)
    # Empty only inside the transaction that creates the character and its first revision.
    head = models.OneToOneField("Revision", models.RESTRICT, null=True, related_name="+")
    in_play = models.OneToOneField("Revision", models.RESTRICT, null=True, related_name="+")
    share_token = models.CharField(max_length=32, null=True, blank=True, unique=True)
    shelf = models.JSONField(default=dict)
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
    def game(self) -> rules.Game[Any]:
        return GAMES[self.game_key]

    @property
    def working(self) -> "Revision":
        assert self.head is not None
        return self.head

    @property
    def shared_url(self) -> str:
        return reverse("characters:shared", args=[self.share_token]) if self.share_token else ""

    def step_url(self, step: str) -> str:
        return reverse("characters:step", args=[self.pk, step])

    def draft(self, revision: "Revision | None" = None, description: "Revision | None" = None) -> rules.Draft:
        """A fresh copy of the working revision's choices, or of another's."""
        revision = revision or self.working
        description = description or revision
        draft: rules.Draft = self.game.draft_model.model_validate(
            {
                "name": description.name,
                "profile": description.profile,
                "build": revision.build,
                "rulebook": load_rulebook(revision.rulebook_id),
                "shelf": self.shelf,
            }
        )
        return draft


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
    sealed = models.BooleanField(default=False, help_text="Seen outside the builder, so never changed again.")

    rulebook = models.ForeignKey(Rulebook, models.PROTECT, related_name="+")
    build = models.JSONField()
    build_digest = models.CharField(max_length=64, help_text="Equal for equal builds under equal rules.")
    name = models.CharField(max_length=LINE_LENGTH, blank=True)
    profile = models.JSONField()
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
        return self.name or rules.UNNAMED

    @property
    def portrait_url(self) -> str:
        if not self.portrait_id:
            return ""
        return reverse("characters:portrait", args=[self.character_id, self.portrait_id])


class Roll(models.Model):
    """One set of rolls. Records are only ever added, whatever happens to the build."""

    class Source(models.TextChoices):
        SERVER = "server", "Rolled by the server"
        TABLE = "table", "Rolled at the table"
        COPIED = "copied", "Copied from another character"
        IMPORTED = "imported", "Imported"

    character = models.ForeignKey(Character, models.CASCADE, related_name="rolls")
    purpose = models.CharField(max_length=30)
    label = models.CharField(max_length=60)
    expression = models.CharField(max_length=30)
    results = models.JSONField()
    faces = models.JSONField(
        default=list, help_text="For each result, what each die showed. Server rolls only."
    )
    source = models.CharField(max_length=10, choices=Source)
    secret = models.BooleanField(default=False)
    free = models.BooleanField(default=False, help_text="A reroll of a set that allowed no legal build.")
    rolled_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    rolled_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return f"{self.label}, {self.expression}"

    @property
    def throws(self) -> list[tuple[int, list[int]]]:
        return list(zip(self.results, self.faces or [[] for _ in self.results], strict=True))


class Operation(models.Model):
    """A request that has been applied, so that its retry is not."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="operations")
    key = models.CharField(max_length=64)
    outcome = models.JSONField(default=dict)
    applied_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["character", "key"], name="each_operation_applies_once"),
        )
        indexes = (models.Index(fields=["character", "applied_at"]),)

    def __str__(self) -> str:
        return self.key


class PrintedSheet(models.Model):
    """What a sheet of paper shows, found again by the short code printed on it."""

    code = models.CharField(primary_key=True, max_length=12)
    character = models.ForeignKey(Character, models.CASCADE, related_name="printed_sheets")
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    description = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    ledger_length = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["revision", "description", "ledger_length"], name="one_code_per_sheet"
            ),
        )

    def __str__(self) -> str:
        return self.code


class Upload(models.Model):
    """A file that has been read, and waits for its owner to confirm the preview."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="uploads")
    filename = models.CharField(max_length=255)
    content = models.BinaryField()
    uploaded_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.filename
