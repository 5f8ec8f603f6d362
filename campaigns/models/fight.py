"""A fight belongs to its campaign, so all its GMs share it and a restart loses nothing."""

import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaigns.models.campaign import Campaign
from characters.api.rules import LINE_LENGTH, Turn
from characters.models import Character, RolledCheck, TextJSONField


class Fight(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="fights")
    name = models.CharField(max_length=LINE_LENGTH)
    round = models.PositiveIntegerField(default=1)
    place = models.PositiveIntegerField(default=0, help_text="Of whoever is acting.")
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ("-started_at",)
        constraints = (
            models.UniqueConstraint(
                fields=["campaign"], condition=Q(ended_at=None), name="one_fight_at_a_time"
            ),
        )

    def __str__(self) -> str:
        return self.name

    @property
    def turn(self) -> Turn:
        return Turn(self.round, self.place)


class Combatant(models.Model):
    """A character, or else a copy of a stat block, which no later change of rules moves."""

    # Random, because a gap in a sequence would betray a hidden foe.
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    fight = models.ForeignKey(Fight, models.CASCADE, related_name="combatants")
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="combatants")
    stat_block = TextJSONField(default=dict)
    ledger = TextJSONField(default=list, help_text="A stat block's damage and healing.")
    name = models.CharField(
        max_length=2 * LINE_LENGTH, blank=True, help_text="Of a stat block, with its number."
    )
    number = models.PositiveIntegerField(null=True, help_text="Among its kind, once players have seen it.")
    face = models.PositiveIntegerField(default=0)
    is_foe = models.BooleanField()
    hidden = models.BooleanField(default=False)
    has_left = models.BooleanField(default=False)
    initiative = models.IntegerField(null=True)
    place = models.PositiveIntegerField(default=0)
    surprised_until = models.PositiveIntegerField(null=True, help_text="Its turn in this round.")
    conditions = TextJSONField(default=list, help_text="Each a name, and its last round if it has one.")

    class Meta:
        ordering = ("place",)
        constraints = (models.UniqueConstraint(fields=["fight", "character"], name="in_a_fight_once"),)

    def __str__(self) -> str:
        return str(self.character or self.name)


class RolledAttack(models.Model):
    """Ties a roll to the damage that it did, so that one undo takes back both."""

    rolled = models.OneToOneField(RolledCheck, models.CASCADE, primary_key=True, related_name="attack")
    attacker = models.ForeignKey(Combatant, models.CASCADE, related_name="+")
    target = models.ForeignKey(Combatant, models.CASCADE, related_name="attacks_on")
    defense = models.CharField(max_length=40, help_text="Such as “HD 55”.")
    is_defense_known = models.BooleanField(help_text="To the players.")
    entry = models.PositiveIntegerField(null=True, help_text="The damage, in the target's ledger.")
    is_undone = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.rolled.name
