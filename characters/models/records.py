"""What is kept about a character outside its revisions."""

import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone

from characters.models.character import Character, Revision
from characters.models.fields import TextJSONField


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
    results = TextJSONField()
    faces = TextJSONField(default=list, help_text="For each result, what each die showed. Server rolls only.")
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

    # Every autosave adds one, and the constraint's index serves for this too.
    character = models.ForeignKey(Character, models.CASCADE, related_name="operations", db_index=False)
    key = models.CharField(max_length=64)
    outcome = TextJSONField(default=dict)
    applied_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["character", "key"], name="each_operation_applies_once"),
        )

    def __str__(self) -> str:
        return self.key


class UnaddedEntry(models.Model):
    """What someone has typed in a builder's entry form, such as a new item's, and not yet added."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="unadded_entries")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    prefix = models.CharField(max_length=60)
    values = TextJSONField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["character", "author", "prefix"], name="one_text_per_entry_form"),
        )

    def __str__(self) -> str:
        return self.prefix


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


class LedgerEntry(models.Model):
    """Only ever added, by `characters.services.ledger`."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="ledger")
    number = models.PositiveIntegerField()
    content = TextJSONField()
    operation = models.CharField(
        max_length=64, blank=True, help_text="The request, so that its retry adds nothing."
    )

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=["character", "number"], name="one_entry_per_number"),
            models.UniqueConstraint(
                fields=["character", "operation"],
                condition=~models.Q(operation=""),
                name="each_tap_applies_once",
            ),
        )

    def __str__(self) -> str:
        return f"Entry {self.number}"
