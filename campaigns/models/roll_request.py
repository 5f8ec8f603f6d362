"""A check that a GM has asked for. Closing it deletes it, and its rolls stay in the log."""

import uuid

from django.db import models
from django.utils import timezone

from campaigns.models.campaign import Campaign
from characters.models import Character, RolledCheck


class RollRequest(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="roll_requests")
    key = models.CharField(max_length=80)
    name = models.CharField(max_length=200)
    target = models.IntegerField(null=True)
    opposed = models.BooleanField(default=False)
    against = models.CharField(max_length=80, blank=True, help_text="Such as “Easy” or “DC 95”.")
    asked_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("-asked_at",)

    def __str__(self) -> str:
        return f"{self.name} · {self.against}" if self.against else self.name


class RequestedRoll(models.Model):
    """One character's part in a request."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    request = models.ForeignKey(RollRequest, models.CASCADE, related_name="rolls")
    character = models.ForeignKey(Character, models.CASCADE, related_name="requested_rolls")
    rolled = models.OneToOneField(RolledCheck, models.CASCADE, null=True, related_name="+")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["request", "character"], name="asked_once"),)

    def __str__(self) -> str:
        return f"{self.character}: {self.request}"
