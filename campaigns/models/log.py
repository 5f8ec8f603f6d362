from django.db import models
from django.utils import timezone

from campaigns.models.campaign import Campaign
from characters.models import RolledCheck


class LoggedCheck(models.Model):
    """A line of a campaign's roll log."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="log")
    rolled = models.OneToOneField(RolledCheck, models.CASCADE, related_name="logged")
    gm_only = models.BooleanField(default=False, help_text="Rolled for an NPC that was hidden at the time.")
    wrapped_up = models.BooleanField(
        default=False, help_text="The GM has confirmed or passed over what it earned."
    )

    class Meta:
        ordering = ("-id",)

    def __str__(self) -> str:
        return str(self.rolled)


class AppliedAction(models.Model):
    """An action at the table that has been carried out, so that its retry is not."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="applied_actions")
    operation = models.CharField(max_length=64, unique=True)
    applied_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.operation
