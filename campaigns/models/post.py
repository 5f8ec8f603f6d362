"""Who holds each post aboard the ship."""

from django.db import models

from campaigns.models.campaign import Campaign
from characters.models import Character


class Post(models.Model):
    """It counts only while its holder can serve, so that undoing a death or a deletion gives it back."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="posts")
    key = models.CharField(max_length=30)
    character = models.ForeignKey(Character, models.CASCADE, related_name="posts")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["campaign", "key"], name="one_holder_per_post"),)

    def __str__(self) -> str:
        return f"{self.key}: {self.character}"
