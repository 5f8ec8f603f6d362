"""Changing who is in a campaign. It never loses its last GM."""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from campaigns.activity.feed import announce
from campaigns.models import MemberRole, Membership
from campaigns.review import dice
from campaigns.roster.services import take_out
from characters.api.services import RefusedError, User, editing
from characters.models import Character


@transaction.atomic
def set_role(member: Membership, actor: User, role: MemberRole) -> None:
    _lock(member)
    if member.role == role:
        return
    if member.is_gm:
        _step_down(member)
    member.role = role
    member.save()
    announce(member.campaign, actor, f"made {member} a {'GM' if member.is_gm else 'player'}")


@transaction.atomic
def hand_over(gm: Membership, successor: Membership) -> None:
    set_role(successor, gm.user, MemberRole.GM)
    set_role(gm, gm.user, MemberRole.PLAYER)


@transaction.atomic
def remove(member: Membership, actor: User) -> None:
    """Whoever leaves keeps their PCs."""
    _lock(member)
    campaign = member.campaign
    if member.is_gm:
        _step_down(member)
    for character in Character.objects.filter(seat__campaign=campaign, owner=member.user):
        take_out(character, actor)
    if actor == member.user:
        announce(campaign, actor, "left")
    else:
        # They may still hold the link that they came in by.
        campaign.invites.filter(revoked_at=None).update(revoked_at=timezone.now())
        announce(campaign, actor, f"removed {member}")
    member.delete()


@transaction.atomic
def renew_rerolls(member: Membership, gm: User) -> None:
    _lock(member)
    dice.renew_rerolls(member.campaign, member.user_id)
    announce(member.campaign, gm, f"renewed {member}'s rerolls")


def _lock(member: Membership) -> None:
    campaign = member.campaign
    campaign.lock()
    if not (role := campaign.role_of(member.user)):
        raise RefusedError(f"{member} is no longer in this campaign.")
    member.role = role


def _step_down(gm: Membership) -> None:
    """The campaign's NPCs and ready-made PCs pass to another GM, and any links to them die."""
    campaign = gm.campaign
    if not (heir := campaign.memberships.filter(role=MemberRole.GM).exclude(pk=gm.pk).first()):
        raise RefusedError("A campaign needs a GM. Hand it over to someone first, or archive it.")
    npcs = Character.objects.filter(Q(seat__is_npc=True) | Q(seat__is_offered=True), seat__campaign=campaign)
    for npc in npcs.filter(Q(owner=gm.user) | Q(share_token__isnull=False)):
        with editing(npc, gm.user) as edit:
            edit.give_to(heir.user if npc.owner == gm.user else npc.owner)
