from django.conf import settings
from django.db import models
from django.utils import timezone

from campaigns.models.campaign import Campaign
from characters.models import Character


class GrantedLevel(models.Model):
    """A level that was awarded to a PC. It is outside the ledger, because a level is part of a build."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="granted_levels")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    operation = models.CharField(max_length=64, help_text="Shared by those that were granted together.")
    level_before = models.PositiveIntegerField()
    level = models.PositiveIntegerField()
    reason = models.TextField(blank=True)
    granted_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    is_reversed = models.BooleanField(default=False)

    class Meta:
        ordering = ("id",)
        constraints = (
            models.UniqueConstraint(fields=["character", "operation"], name="one_level_per_award"),
        )

    def __str__(self) -> str:
        return f"Level {self.level} for {self.character}"
