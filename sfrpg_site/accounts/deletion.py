"""Deleting an account, and leaving its campaigns in working order."""

from dataclasses import dataclass, field

from axes.utils import reset as forget_guesses
from django.db import transaction

from campaigns.log.services import delete_drafts
from campaigns.members import services as members_service
from campaigns.models import Campaign, Membership
from characters.models import Character, RolledCheck
from characters.services.errors import RefusedError
from sfrpg_site.accounts.models import User


@dataclass
class Departure:
    """The user's memberships, by what deleting the account would do to each."""

    to_leave: list[Membership] = field(default_factory=list)
    alone_in: list[Membership] = field(default_factory=list)
    to_hand_over: list[Membership] = field(default_factory=list)


def foresee(user: User) -> Departure:
    departure = Departure()
    for member in user.memberships.select_related("campaign").prefetch_related("campaign__memberships"):
        others = [each for each in member.campaign.memberships.all() if each != member]
        if not others or (member.is_owner and member.campaign.deleted_at):
            departure.alone_in.append(member)
        elif any(each.is_gm for each in others):
            departure.to_leave.append(member)
        else:
            departure.to_hand_over.append(member)
    return departure


def _lock(user: User) -> None:
    """Under these locks nobody joins, leaves or steps down, and the user starts no new campaign.

    They are in a write's order, which ends with its author: PostgreSQL locks that row to check foreign keys.
    """
    campaigns = Campaign.objects.filter(pk__in=user.memberships.values("campaign"))
    characters, account = Character.objects.filter(owner=user), User.objects.filter(pk=user.pk)
    for rows in (campaigns, characters, account, campaigns):  # again, for one joined while this waited
        list(rows.order_by("pk").select_for_update().values_list("pk"))


@transaction.atomic
def delete_account(user: User) -> None:
    _lock(user)
    departure = foresee(user)
    if departure.to_hand_over:
        names = ", ".join(member.campaign.name for member in departure.to_hand_over)
        raise RefusedError(f"A campaign needs a GM. First hand over {names}.")
    for member in departure.to_leave:
        members_service.remove(member, user)
    for member in departure.alone_in:
        RolledCheck.objects.filter(logged__campaign=member.campaign, character=None).delete()
        member.campaign.delete()
    delete_drafts(user)
    forget_guesses(username=user.key)
    User.objects.filter(pk=user.pk).delete()
