"""The shared roll log. A secret roll, or a hidden NPC's, leaves no trace for players."""

from django.db.models import Q, QuerySet

from campaigns.activity.feed import mark_changed
from campaigns.models import Campaign
from characters.api.services import User
from characters.models import RolledCheck


def log(campaign: Campaign, check: RolledCheck, *, hidden: bool = False) -> None:
    campaign.log.create(rolled=check, gm_only=hidden)
    mark_changed(campaign, gm_only=hidden or check.secret)


def seen_by(campaign: Campaign, user: User, *, is_gm: bool) -> QuerySet[RolledCheck]:
    checks = RolledCheck.objects.filter(logged__campaign=campaign)
    if is_gm:
        return checks
    hidden = campaign.seats.filter(hidden=True).values("character")
    return checks.filter(Q(secret=False) | Q(rolled_by=user), logged__gm_only=False).exclude(
        character__in=hidden
    )


def is_for_gms(check: RolledCheck) -> bool:
    """Rolled by an NPC that was hidden then, or is now."""
    return RolledCheck.objects.filter(
        Q(logged__gm_only=True) | Q(character__seat__hidden=True), pk=check.pk
    ).exists()
