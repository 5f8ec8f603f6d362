"""What ties entries in several ledgers together, and what has been taken from the fallen."""

from django.db import models
from django.utils import timezone

from campaigns.models.campaign import Campaign
from campaigns.models.fight import Combatant
from characters.models import TextJSONField


class JointAct(models.Model):
    """One thing done, which several ledgers record."""

    class Kind(models.TextChoices):
        TRANSFER = "transfer"
        TREATMENT = "treatment"
        REST = "rest", "The crew rested"
        RECOVERY = "recovery", "The crew recovered fully"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="joint_acts")
    kind = models.CharField(max_length=20, choices=Kind)
    at = models.DateTimeField(default=timezone.now)
    is_undone = models.BooleanField(default=False)

    class Meta:
        ordering = ("-id",)

    def __str__(self) -> str:
        return self.get_kind_display().replace("crew", self.campaign.game.words.group)


class ActPart(models.Model):
    """One party's entry. It has no foreign key to the party, so that it outlasts one that is erased."""

    act = models.ForeignKey(JointAct, models.CASCADE, related_name="parts")
    party_kind = models.CharField(max_length=20)
    party_id = models.UUIDField()
    number = models.PositiveIntegerField()

    class Meta:
        ordering = ("id",)
        constraints = (
            models.UniqueConstraint(fields=["party_id", "party_kind", "number"], name="in_one_act"),
        )

    def __str__(self) -> str:
        return f"Entry {self.number} of a {self.party_kind}"


class Loot(models.Model):
    combatant = models.OneToOneField(Combatant, models.CASCADE, primary_key=True, related_name="loot")
    is_allowed = models.BooleanField(default=False)
    taken = TextJSONField(
        default=list, help_text="From a stat block: each a key and a quantity, 0 if undone."
    )

    def __str__(self) -> str:
        return f"Loot of {self.combatant}"
