"""What GMs prepare for fights. It is in no rulebook, so no character carries it and no player sees it."""

import uuid

from django.db import models
from django.db.models import Q

from campaigns.models.campaign import Campaign
from characters.api.rules import LINE_LENGTH
from characters.models import TextJSONField


class SavedStatBlock(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="stat_blocks")
    key = models.CharField(max_length=LINE_LENGTH, help_text="Names it in packs.")
    content = TextJSONField(default=dict)
    deleted_at = models.DateTimeField(null=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["campaign", "key"], condition=Q(deleted_at=None), name="one_stat_block_per_key"
            ),
        )

    def __str__(self) -> str:
        return str(self.content["name"])


class Encounter(models.Model):
    """A fight saved ahead. It names its foes, so it starts with them as they are by then."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="encounters")
    name = models.CharField(max_length=LINE_LENGTH, blank=True)
    picks = TextJSONField(default=list, help_text="Stat blocks and NPCs.")
    absent = TextJSONField(default=list, help_text="The PCs left out, so that any who join later take part.")
    surprised = models.CharField(max_length=10, blank=True)
    deleted_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name or "Unnamed encounter"
