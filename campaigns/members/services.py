"""Changing who is in a campaign. It never loses its last GM, and one GM is its owner."""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from campaigns.activity.feed import announce
from campaigns.models import Campaign, MemberRole, Membership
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
        _step_down(member, actor)
    else:
        require_owner(member.campaign, actor, "make a GM")
    member.role = role
    member.save()
    announce(member.campaign, actor, f"made {member} a {'GM' if member.is_gm else 'player'}")


@transaction.atomic
def make_owner(member: Membership, actor: User) -> None:
    """The last owner stays a GM."""
    _lock(member)
    if not member.is_owner:
        require_owner(member.campaign, actor, "hand it over")
        set_role(member, actor, MemberRole.GM)
        _pass_ownership(member, actor)


@transaction.atomic
def hand_over(gm: Membership, successor: Membership) -> None:
    make_owner(successor, gm.user)
    set_role(gm, gm.user, MemberRole.PLAYER)


def require_owner(campaign: Campaign, user: User, deed: str) -> None:
    if not campaign.memberships.filter(user=user, is_owner=True).exists():
        raise RefusedError(f"Only the campaign's owner can {deed}.")


def heir_of(gm: Membership) -> Membership | None:
    """Who takes over from this GM: the owner, or else the GM who has been a member longest."""
    others = gm.campaign.memberships.filter(role=MemberRole.GM).exclude(pk=gm.pk)
    return others.order_by("-is_owner", "id").first()


@transaction.atomic
def remove(member: Membership, actor: User) -> None:
    """Whoever leaves keeps their PCs."""
    _lock(member)
    campaign = member.campaign
    if member.is_gm:
        _step_down(member, actor)
    for character in Character.objects.filter(seat__campaign=campaign, owner=member.user):
        take_out(character, actor)
    campaign.seats.filter(borrower=member.user).update(borrower=None)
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
    if not (now := campaign.memberships.filter(user=member.user).first()):
        raise RefusedError(f"{member} is no longer in this campaign.")
    member.role, member.is_owner = now.role, now.is_owner


def _pass_ownership(heir: Membership, actor: User) -> None:
    heir.campaign.memberships.update(is_owner=False)
    heir.is_owner = True
    heir.save(update_fields=["is_owner"])
    announce(heir.campaign, actor, f"made {heir} the campaign's owner")


def _step_down(gm: Membership, actor: User) -> None:
    """The campaign's NPCs and ready-made PCs pass to another GM, and any links to them die."""
    campaign = gm.campaign
    if actor != gm.user:
        require_owner(campaign, actor, "remove another GM")
    if not (heir := heir_of(gm)):
        raise RefusedError("A campaign needs a GM. Hand it over to someone first, or archive or delete it.")
    if gm.is_owner:
        gm.is_owner = False
        _pass_ownership(heir, actor)
    npcs = Character.objects.filter(Q(seat__is_npc=True) | Q(seat__is_offered=True), seat__campaign=campaign)
    for npc in npcs.filter(Q(owner=gm.user) | Q(share_token__isnull=False)):
        with editing(npc, gm.user) as edit:
            edit.give_to(heir.user if npc.owner == gm.user else npc.owner)
