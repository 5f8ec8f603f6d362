"""A campaign's ship, and its ledger."""

import uuid
from functools import cached_property

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaigns.models.campaign import Campaign
from characters.api.ship import ShipChange, ShipRules, ShipSheet, ShipState
from characters.models import TextJSONField


class Ship(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="ships")
    state = TextJSONField(default=dict, help_text="The sum of its ledger, so that no page reads the entries.")
    ledger_length = models.PositiveIntegerField(default=0)
    house_figures = TextJSONField(default=dict, help_text="The GM's changes to the catalogue, by key.")
    crew_may_trade = models.BooleanField(default=True)
    removed_at = models.DateTimeField(null=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["campaign"], condition=Q(removed_at=None), name="one_ship"),
        )

    def __str__(self) -> str:
        return str(self.state["name"])

    @classmethod
    def of(cls, campaign: Campaign) -> "Ship | None":
        """The one in service. Its `sheet` is its evaluated state."""
        return campaign.ships.filter(removed_at=None).first() if campaign.game.ship else None

    @property
    def rules(self) -> ShipRules:
        rules = self.campaign.game.ship
        assert rules
        return rules

    @cached_property
    def sheet(self) -> ShipSheet:
        return self.rules.evaluate(
            ShipState.model_validate(self.state), self.rules.catalogue(self.house_figures)
        )


class ShipEntry(models.Model):
    """An undo is another entry, which `reverses` the first. Only one that lands anew is ever rewritten."""

    ship = models.ForeignKey(Ship, models.CASCADE, related_name="entries")
    number = models.PositiveIntegerField()
    content = TextJSONField(default=dict)
    text = models.TextField()
    rests_on = models.CharField(max_length=200, blank=True, help_text="Subjects, each between bars.")
    reverses = models.OneToOneField("self", models.CASCADE, null=True, related_name="reversal")
    stardate = models.CharField(max_length=20)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    by_gm = models.BooleanField(default=False)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("-number",)
        constraints = (models.UniqueConstraint(fields=["ship", "number"], name="one_ship_entry_per_number"),)

    def __str__(self) -> str:
        return self.text

    @cached_property
    def change(self) -> ShipChange:
        return ShipChange.model_validate(self.content)

    @property
    def is_undone(self) -> bool:
        return hasattr(self, "reversal")
