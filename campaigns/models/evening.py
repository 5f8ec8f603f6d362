from django.db import models

from campaigns.models.campaign import Campaign
from campaigns.models.log_entry import LogEntry


class Evening(models.Model):
    """The stretch of play that a recap tells of. The next starts where the last published one stopped."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="evenings")
    entry = models.OneToOneField(LogEntry, models.CASCADE, related_name="evening")
    drafted = models.TextField(help_text="The text before any edit.")
    drafted_title = models.TextField()
    until = models.DateTimeField(help_text="When it was drafted.")
    ended_at = models.DateTimeField(null=True, help_text="When its rewards were given.")

    def __str__(self) -> str:
        return str(self.entry)

    @property
    def is_edited(self) -> bool:
        return self.entry.text.split() != self.drafted.split()
