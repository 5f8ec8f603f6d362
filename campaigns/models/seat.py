"""A character's place in a campaign, and the campaign's records of it."""

from contextlib import suppress
from functools import cached_property, lru_cache

from django.conf import settings
from django.db import models
from django.utils import timezone

from campaigns.models.campaign import Campaign, HeroLevel
from campaigns.models.ship import Ship
from characters.api.catalogue import npc_only
from characters.models import Character, Revision, Roll, TextJSONField, load_rulebook


class State(models.TextChoices):
    DRAFT = "draft"
    SUBMITTED = "submitted"
    RETURNED = "returned", "Changes requested"
    APPROVED = "approved"


class Review(models.Model):
    """One exact revision put before the GM, and the answer."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="reviews")
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    state = models.CharField(max_length=10, choices=State, default=State.SUBMITTED)
    submitted_at = models.DateTimeField(default=timezone.now)
    exception_request = models.TextField(
        blank=True, db_column="plea", help_text="The player's case for an exception."
    )
    decided_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    decided_at = models.DateTimeField(null=True)
    comment = models.TextField(blank=True)
    step = models.CharField(max_length=30, blank=True, help_text="Where the player sees the comment.")
    granted_points = models.PositiveIntegerField(default=0, help_text="The hero level at the approval.")
    exceptions = TextJSONField(default=dict, help_text="By each break's message, why it was allowed.")

    class Meta:
        ordering = ("-id",)

    def __str__(self) -> str:
        return f"{self.revision}: {self.get_state_display()}"


class Throw(models.Model):
    """A roll in a campaign's record, where it stays whatever becomes of the character or the player."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="throws")
    roll = models.ForeignKey(Roll, models.CASCADE, related_name="+")
    # Empty for a GM's own characters, whose dice count against nobody.
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    made_elsewhere = models.BooleanField(default=False)
    reroll_number = models.PositiveIntegerField(default=0, help_text="0 unless it used up a reroll.")
    settled = models.BooleanField(default=False, help_text="An approval has since renewed the rerolls.")

    class Meta:
        ordering = ("id",)
        constraints = (models.UniqueConstraint(fields=["campaign", "roll"], name="one_throw_per_roll"),)

    def __str__(self) -> str:
        return str(self.roll)

    @property
    def is_table_dice(self) -> bool:
        return self.made_elsewhere or self.roll.source != Roll.Source.SERVER


@lru_cache(maxsize=1_000)
def _is_players_copy(own: str, digest: str) -> bool:
    if not npc_only.kept_back(whole := load_rulebook(digest)):
        return False
    copy = load_rulebook(own)
    return copy == npc_only.for_players(whole, copy.catalogue.places())


class Seat(models.Model):
    character = models.OneToOneField(Character, models.CASCADE, primary_key=True, related_name="seat")
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    is_npc = models.BooleanField(default=False)
    is_sample = models.BooleanField(default=False)
    is_offered = models.BooleanField(default=False, help_text="A ready-made PC that nobody has claimed.")
    was_crew = models.BooleanField(default=False, help_text="It was a GM's own PC before it was offered.")
    is_replaced = models.BooleanField(
        default=False, help_text="Its player claimed another while it was gone."
    )
    hidden = models.BooleanField(default=False)
    is_introduced = models.BooleanField(
        default=False, help_text="Players know its name and face, though its sheet is hidden."
    )
    borrower = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", help_text="May play it."
    )
    creation_closed = models.BooleanField(default=False, help_text="Only a GM may change the build.")
    outside_entries = models.PositiveIntegerField(default=0, help_text="The ledger's length on arrival.")
    arrived_as = models.ForeignKey(
        Revision, models.SET_NULL, null=True, related_name="+", help_text="Before it took on these rules."
    )
    hero_level = models.ForeignKey(HeroLevel, models.RESTRICT, related_name="seats")
    asked_level = models.ForeignKey(HeroLevel, models.SET_NULL, null=True, related_name="+")
    asked_reason = models.TextField(blank=True)
    level_answer = models.TextField(
        blank=True, help_text="What the GM did, until the player has taken it in."
    )
    is_level_new = models.BooleanField(default=False, help_text="That answer changed the hero level.")
    review = models.ForeignKey(Review, models.SET_NULL, null=True, related_name="+", help_text="The latest.")
    approval = models.ForeignKey(Review, models.SET_NULL, null=True, related_name="+")
    # The two builds' digests, so that telling the state needs no revision loaded.
    reviewed_digest = models.CharField(max_length=64, blank=True)
    approved_digest = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return str(self.character)

    @property
    def is_crew(self) -> bool:
        """Somebody's PC, where the rest belong to the campaign."""
        return not (self.is_npc or self.is_offered)

    @property
    def is_unknown(self) -> bool:
        """Players have nothing of it at all."""
        return self.hidden and not self.is_introduced

    @property
    def is_name_only(self) -> bool:
        """Players have its name and face, and no more."""
        return self.hidden and self.is_introduced

    @property
    def needs_approval(self) -> bool:
        return self.campaign.needs_approval and self.is_crew

    @property
    def state(self) -> State:
        """Of the working build. It follows from the builds themselves, so no edit can leave it stale."""
        digest = self.character.working.build_digest
        if digest == self.approved_digest:
            return State.APPROVED
        if self.review and self.review.state == State.RETURNED:
            return State.RETURNED
        return State.SUBMITTED if digest == self.reviewed_digest else State.DRAFT

    @property
    def is_on_old_rules(self) -> bool:
        return not self.is_under(self.campaign.rulebook_id)

    def is_under(self, digest: str) -> bool:
        """Whether the character has these rules. A PC's copy leaves out what is kept for NPCs."""
        own = self.character.working.rulebook_id
        return own == digest or (not self.is_npc and _is_players_copy(own, digest))

    @cached_property
    def ship(self) -> Ship | None:
        return Ship.of(self.campaign)

    @cached_property
    def throws(self) -> list[Throw]:
        """The character's rolls in this campaign, with all its player's others. Secret ones are left out."""
        theirs = models.Q(roll__character=self.pk) | models.Q(player=self.character.owner_id)
        return list(self.campaign.throws.filter(theirs, roll__secret=False).select_related("roll"))

    def forget_throws(self) -> None:
        with suppress(AttributeError):
            del self.throws


class Stay(models.Model):
    """A character's time in a campaign that it has since left, remembered for when it comes back."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="stays")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    hero_level = models.ForeignKey(HeroLevel, models.SET_NULL, null=True, related_name="+")
    outside_entries = models.PositiveIntegerField(default=0, help_text="Those that no GM here accepted.")
    ledger_length = models.PositiveIntegerField(default=0, help_text="On leaving.")
    saved_seat = TextJSONField(default=dict, help_text="For the undo, if the campaign was deleted.")

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return f"{self.character} in {self.campaign}"


class GmNote(models.Model):
    """For the GMs alone. It belongs to the campaign, and stays when the character leaves."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="gm_notes")
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    subject = models.TextField(help_text="The character's name when the note was last saved.")
    text = models.TextField(blank=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["campaign", "character"], name="one_gm_note_each"),)

    def __str__(self) -> str:
        return f"Notes on {self.subject}"
