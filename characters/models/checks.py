"""Checks rolled at the table."""

import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone

from characters.models.character import Character
from characters.models.fields import TextJSONField


class RolledCheck(models.Model):
    """Stored before it is shown, and never changed."""

    # Random, because a gap in a sequence would betray a secret roll.
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # Empty for a GM's roll that concerns no character, such as the weather.
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="checks")
    rolled_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    rolled_at = models.DateTimeField(default=timezone.now)
    operation = models.CharField(
        max_length=64, unique=True, help_text="The request, so that its retry is no reroll."
    )
    secret = models.BooleanField(default=False, help_text="Shown only to whoever rolled it, and to GMs.")

    key = models.CharField(max_length=80, blank=True)
    name = models.CharField(max_length=200)
    dice = models.CharField(max_length=30)
    faces = TextJSONField()
    is_typed = models.BooleanField(default=False, help_text="Thrown at the table, and typed in.")
    terms = TextJSONField(default=list, help_text="The bonus, as labels and values.")
    total = models.IntegerField()
    target = models.IntegerField(null=True)
    opposed = models.BooleanField(default=False)
    margin = models.IntegerField(null=True)
    success = models.BooleanField(null=True)
    outcome = models.CharField(max_length=200, blank=True, help_text="In words, such as “Success by 12”.")

    class Meta:
        ordering = ("-rolled_at",)

    def __str__(self) -> str:
        return f"{self.name}: {self.total}"
