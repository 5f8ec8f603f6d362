from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from campaigns.activity.feed import announce
from campaigns.models import Campaign, Invite
from characters.api.services import RefusedError, User


def issue(campaign: Campaign, lasts: timedelta) -> None:
    """With no time given, it lasts until it is revoked."""
    campaign.invites.create(expires_at=timezone.now() + lasts if lasts else None)


def revoke(invite: Invite) -> None:
    invite.revoked_at = timezone.now()
    invite.save(update_fields=["revoked_at"])


def usable(token: str) -> Invite | None:
    return Invite.objects.usable().select_related("campaign").filter(token=token.replace("\0", "")).first()


@transaction.atomic
def accept(invite: Invite, user: User) -> None:
    invite.campaign.lock()
    if not usable(invite.token):
        raise RefusedError("This invitation has expired or been revoked. Ask your GM for a new one.")
    _membership, is_new = invite.campaign.memberships.get_or_create(user=user)
    if is_new:
        announce(invite.campaign, user, "joined")
