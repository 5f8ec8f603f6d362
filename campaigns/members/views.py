"""Members and invitations."""

from urllib.parse import urlsplit
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns.members import invitations
from campaigns.members import services as members_service
from campaigns.members.forms import InviteForm
from campaigns.models import MemberRole, Membership
from campaigns.seats import characters_in, pcs_in
from campaigns.web.lookup import as_gm, as_member, as_member_even_if_archived
from characters.api.rules import name_order
from characters.api.web import address_for_others, listing, names_of, require_get_or_post


@require_safe
@never_cache
def members(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    campaign = member.campaign
    context: dict[str, object] = {
        "member": member,
        "campaign": campaign,
        **listing(
            request,
            campaign.memberships.select_related("user"),
            *names_of("user"),
            order=lambda each: (not each.is_gm, name_order(each)),
        ),
    }
    if member.is_gm:
        invites = campaign.invites.usable()
        left_notes = campaign.gm_notes.exclude(character__in=characters_in(campaign)).exclude(text="")
        context |= {
            "invites": [(each, address_for_others(request, each.get_absolute_url())) for each in invites],
            "form": InviteForm(),
            "is_loopback": urlsplit(address_for_others(request, "/")).hostname
            in ("localhost", "127.0.0.1", "::1"),
            "left_notes": sorted(left_notes, key=lambda note: name_order(note.subject)),
        }
    return render(request, "campaigns/members/people.html", context)


@require_POST
def change_member(request: HttpRequest, campaign_id: UUID, member_id: int) -> HttpResponse:
    gm = as_gm(request, campaign_id)
    member = get_object_or_404(gm.campaign.memberships, pk=member_id)
    change = request.POST.get("change")
    if "confirmed" not in request.POST and _needs_confirming(change, gm, member):
        context = {
            "subject": member,
            "change": change,
            "pcs": sorted(pcs_in(gm.campaign).filter(owner=member.user), key=name_order),
            "heir": members_service.heir_of(member),
        }
        return render(request, "campaigns/members/confirm_change.html", context)
    match change:
        case "gm" | "player" as role:
            members_service.set_role(member, gm.user, MemberRole(role))
        case "owner":
            members_service.make_owner(member, gm.user)
        case "hand-over":
            members_service.hand_over(gm, member)
        case "renew-rerolls":
            members_service.renew_rerolls(member, gm.user)
            messages.success(request, f"{member} has all their rerolls again.")
        case "remove" if member != gm:
            members_service.remove(member, gm.user)
            messages.success(request, f"{member} is removed, and every invitation link is revoked.")
    return redirect("campaigns:people", campaign_id)


def _needs_confirming(change: str | None, gm: Membership, member: Membership) -> bool:
    """What would be refused is refused without a question."""
    if member == gm:
        return change == "player" and bool(members_service.heir_of(gm))
    if gm.is_owner:
        return change in ("gm", "owner", "hand-over", "remove")
    return change == "remove" and not member.is_gm


@require_get_or_post
def leave(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_member_even_if_archived(request, campaign_id)
    if request.method != "POST":
        context = {"member": member, "campaign": member.campaign, "heir": members_service.heir_of(member)}
        return render(request, "campaigns/members/leave.html", context)
    members_service.remove(member, member.user)
    messages.success(request, f"You have left {member.campaign}. Your PCs are still yours.")
    return redirect("home")


@require_POST
def invite(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    campaign, form = as_gm(request, campaign_id).campaign, InviteForm(request.POST)
    if form.is_valid():
        invitations.issue(campaign, form.cleaned_data["days"])
    return redirect("campaigns:people", campaign_id)


@require_POST
def revoke(request: HttpRequest, campaign_id: UUID, invite_id: int) -> HttpResponse:
    invitations.revoke(get_object_or_404(as_gm(request, campaign_id).campaign.invites, pk=invite_id))
    messages.success(request, "The link is revoked. Those who joined by it stay.")
    return redirect("campaigns:people", campaign_id)


@login_not_required
@require_get_or_post
@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    if not (invitation := invitations.usable(token)):
        return render(request, "campaigns/members/dead_invitation.html", status=404)
    if request.user.is_authenticated:
        if request.method == "POST":
            invitations.accept(invitation, request.user)
        if invitation.campaign.role_of(request.user):
            return redirect(invitation.campaign)
    return render(request, "campaigns/members/join.html", {"invitation": invitation})
