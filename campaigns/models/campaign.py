"""The group: who is in it, and what it plays by."""

import secrets
import uuid
from functools import cached_property
from typing import Any, Self

from django.conf import settings
from django.core.validators import MaxValueValidator
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from characters.api.rules import GAMES, FightRules, Game, Rulebook, fight_rules
from characters.api.services import User
from characters.models import Character, StoredRulebook, TextJSONField, load_rulebook


class MemberRole(models.TextChoices):
    PLAYER = "player", "Player"
    GM = "gm", "GM"


class Campaign(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=80)
    game_key = models.CharField(max_length=30)
    rulebook = models.ForeignKey(StoredRulebook, models.PROTECT, related_name="+")
    proposed_rulebook = models.ForeignKey(StoredRulebook, models.PROTECT, null=True, related_name="+")
    table_dice = models.BooleanField(default=True)
    rerolls = models.PositiveSmallIntegerField(
        default=1, null=True, blank=True, validators=[MaxValueValidator(99)]
    )
    needs_approval = models.BooleanField(default=True)
    viewscreen_token = models.CharField(max_length=32, null=True, blank=True, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    archived_at = models.DateTimeField(null=True)
    deleted_at = models.DateTimeField(null=True)  # a deleted campaign is archived too, so it takes no changes
    # Each moves with every change that its readers may see, so that polling gives no hidden work away.
    gm_version = models.PositiveBigIntegerField(default=0)
    crew_version = models.PositiveBigIntegerField(default=0)

    class Meta:
        ordering = ("-created_at",)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("campaigns:board", args=[self.pk])

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.game_key]

    @property
    def fight_rules(self) -> FightRules:
        return fight_rules(self.game)

    @property
    def rules(self) -> Rulebook:
        return load_rulebook(self.rulebook_id)

    @property
    def proposed_digest(self) -> str:
        """Of the rules in force, while no change waits."""
        return self.proposed_rulebook_id or self.rulebook_id

    @property
    def proposal(self) -> str:
        """Names the change that waits, from which rules to which. Applying or discarding it gives another."""
        return f"{self.rulebook_id}-{self.proposed_digest}"

    @property
    def proposed_rules(self) -> Rulebook:
        """The rules with the changes that the GM has not applied yet."""
        return load_rulebook(self.proposed_digest)

    @cached_property
    def post_holders(self) -> dict[str, uuid.UUID]:
        """For a page of many characters. It is empty with no ship, and may name some who cannot serve."""
        held = self.posts.filter(campaign__ships__isnull=False, campaign__ships__removed_at=None)
        return dict(held.values_list("key", "character")) if self.game.posts else {}

    def lock(self) -> None:
        """Bring this copy up to date, and hold the row. A campaign is locked before any of its characters."""
        self.refresh_from_db(from_queryset=Campaign.objects.select_for_update())

    def role_of(self, user: User) -> str | None:
        return self.memberships.filter(user=user.pk).values_list("role", flat=True).first()


class Membership(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=MemberRole, default=MemberRole.PLAYER)
    is_owner = models.BooleanField(
        default=False, help_text="The GM who chooses the others, and may delete it."
    )
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("role", "id")
        constraints = (
            models.UniqueConstraint(fields=["campaign", "user"], name="one_membership_each"),
            models.UniqueConstraint(fields=["campaign"], condition=Q(is_owner=True), name="one_owner"),
        )

    def __str__(self) -> str:
        return str(self.user)

    @property
    def is_gm(self) -> bool:
        return self.role == MemberRole.GM

    @property
    def may_manage(self) -> bool:
        return self.is_gm and not self.campaign.archived_at

    @property
    def may_type_rolls(self) -> bool:
        return self.is_gm or self.campaign.table_dice

    @property
    def version(self) -> str:
        return f"{self.role}.{self.campaign.gm_version if self.is_gm else self.campaign.crew_version}"


def new_token() -> str:
    return secrets.token_urlsafe(16)


class InviteQuerySet(models.QuerySet["Invite"]):
    def usable(self) -> Self:
        unexpired = Q(expires_at=None) | Q(expires_at__gt=timezone.now())
        return self.filter(unexpired, revoked_at=None, campaign__archived_at=None)


class Invite(models.Model):
    """A link by which any number of people join as players."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invites")
    token = models.CharField(max_length=32, unique=True, default=new_token)
    expires_at = models.DateTimeField(null=True)
    revoked_at = models.DateTimeField(null=True)

    objects = InviteQuerySet.as_manager()

    class Meta:
        ordering = ("-id",)

    def __str__(self) -> str:
        return f"Invitation {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("campaigns:join", args=[self.token])


class HeroLevel(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="hero_levels")
    name = models.CharField(max_length=40)
    points = models.PositiveIntegerField()
    is_default = models.BooleanField(default=False)

    class Meta:
        ordering = ("points", "id")
        constraints = (
            models.UniqueConstraint(
                fields=["campaign"], condition=Q(is_default=True), name="one_default_level"
            ),
        )

    def __str__(self) -> str:
        return f"{self.name} ({self.points})"


class Event(models.Model):
    """A line of the activity feed. One with a kind is a whole sentence, and is part of the story."""

    class Kind(models.TextChoices):
        JOURNEY = "journey"
        FIGHT = "fight"
        FALL = "fall"
        DEATH = "death"
        FIND = "find"
        TRADE = "trade"
        SHIP = "ship", "Commissioning, refits, repairs and posts"
        REWARD = "reward", "Awards, improvements and shares of profit"
        OTHER = "other", "Too slight for a recap"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="events")
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    text = models.TextField(help_text="What the actor did, such as “approved Lisa Freeman”.")
    changes = TextJSONField(default=list, help_text="Each a label, a value before and a value after.")
    gm_only = models.BooleanField(default=False)
    is_name_only = models.BooleanField(default=False, help_text="It tells no more of an NPC than its name.")
    kind = models.CharField(max_length=20, choices=Kind, blank=True)
    source = models.CharField(max_length=100, blank=True, help_text="The act whose undoing withdraws it.")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("-at", "-id")
        indexes = (models.Index(fields=["campaign", "-at"]),)

    def __str__(self) -> str:
        return self.text
