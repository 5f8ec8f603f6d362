"""The shared roll log. A secret roll, or a hidden NPC's, leaves no trace for players."""

from django.db.models import Case, F, Q, QuerySet, When

from campaigns.activity.feed import mark_changed
from campaigns.models import Campaign, Combatant
from characters.api.services import User
from characters.models import RolledCheck


def log(campaign: Campaign, check: RolledCheck, *, hidden: bool = False) -> None:
    campaign.log.create(rolled=check, gm_only=hidden)
    mark_changed(campaign, gm_only=hidden or check.secret)


def seen_by(campaign: Campaign, user: User | None, *, is_gm: bool) -> QuerySet[RolledCheck]:
    """With no user, what every player sees.

    An attack comes with `is_undone`, its `defense` if known, and for a GM its `fight_id`.
    """
    checks = RolledCheck.objects.filter(logged__campaign=campaign).annotate(is_undone=F("attack__is_undone"))
    if is_gm:
        return checks.annotate(defense=F("attack__defense"), fight_id=F("attack__target__fight"))
    hidden = campaign.seats.filter(hidden=True).values("character")
    unknown = hidden.filter(is_introduced=False)
    unseen = Combatant.objects.filter(Q(hidden=True) | Q(character__in=unknown), fight__campaign=campaign)
    return (
        checks.filter(Q(secret=False) | Q(rolled_by=user) if user else Q(secret=False), logged__gm_only=False)
        .exclude(character__in=hidden)
        .exclude(attack__attacker__in=unseen)
        .exclude(attack__target__in=unseen)
        .annotate(defense=Case(When(attack__is_defense_known=True, then=F("attack__defense"))))
    )


def to_show(checks: QuerySet[RolledCheck]) -> QuerySet[RolledCheck]:
    return checks.select_related("character__head", "character__in_play", "rolled_by")


def is_for_gms(check: RolledCheck) -> bool:
    """Rolled by an NPC that was hidden then, or is now."""
    return RolledCheck.objects.filter(
        Q(logged__gm_only=True) | Q(character__seat__hidden=True), pk=check.pk
    ).exists()
