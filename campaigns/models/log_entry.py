"""What members write in a campaign's log."""

import uuid

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.models.campaign import Campaign, Membership
from characters.api.rules import LINE_LENGTH
from characters.models import TextJSONField


class EntryKind(models.TextChoices):
    RECAP = "recap", "Recap"
    PLACE = "place", "Place"
    PERSON = "person", "Person"
    CLUE = "clue", "Clue"
    HANDOUT = "handout", "Handout"
    TRANSMISSION = "transmission", "Transmission"


class Readership(models.TextChoices):
    AUTHOR = "author", "Draft"
    GMS = "gms", "GMs only"
    CHOSEN = "chosen", "Chosen players"
    ALL = "all", "Everyone"


class LogEntry(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    kind = models.CharField(max_length=20, choices=EntryKind)
    title = models.CharField(max_length=LINE_LENGTH, blank=True)
    text = models.TextField(blank=True, help_text="Markdown. A transmission's is plain, and for GMs alone.")
    readership = models.CharField(max_length=10, choices=Readership, default=Readership.AUTHOR)
    chosen = models.ManyToManyField(Membership, related_name="entries_shown")
    read_by = models.ManyToManyField(Membership, related_name="entries_read")
    dated = models.DateTimeField(default=timezone.now, help_text="When it was begun, or last revealed.")
    deleted_at = models.DateTimeField(null=True)

    species = models.CharField(max_length=LINE_LENGTH, blank=True)
    percent = models.PositiveSmallIntegerField(null=True, help_text="The best translation so far.")
    typed_percent = models.PositiveSmallIntegerField(null=True, help_text="Overrules the officer's.")
    understood = TextJSONField(default=list, help_text="Each a word, and which of its occurrences.")
    heard = models.TextField(blank=True, help_text="All that players get of a transmission's text.")

    class Meta:
        ordering = ("-dated", "id")
        indexes = (models.Index(fields=["campaign", "-dated"]),)

    def __str__(self) -> str:
        return self.title or f"Untitled {self.kind}"

    def get_absolute_url(self) -> str:
        return reverse("campaigns:log-entry", args=[self.campaign_id, self.pk])

    @property
    def edit_url(self) -> str:
        return reverse("campaigns:log-edit", args=[self.campaign_id, self.pk])

    @property
    def is_draft(self) -> bool:
        return self.readership == Readership.AUTHOR

    @property
    def is_transmission(self) -> bool:
        return self.kind == EntryKind.TRANSMISSION


class EntryPicture(models.Model):
    """Never changed, so that its id stands for its content."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    entry = models.OneToOneField(LogEntry, models.CASCADE, related_name="picture")
    jpeg = models.BinaryField()
    is_removed = models.BooleanField(
        default=False, help_text="It is kept for an undo, until the next upload."
    )

    def __str__(self) -> str:
        return f"Picture {self.pk}"
