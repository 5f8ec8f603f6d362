"""The lookups that open every view, and decide access: 404 for a stranger, 403 for a member who may not."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.models import Membership, Seat
from campaigns.seats import ARCHIVED, seat_of
from characters.api.services import Access
from characters.api.web import look_up, signed_in_user


def as_member(request: HttpRequest, campaign_id: UUID) -> Membership:
    """An archived campaign takes no changes."""
    member = _membership(request, campaign_id)
    if member.campaign.archived_at and request.method == "POST":
        raise PermissionDenied(ARCHIVED)
    return member


def as_gm(request: HttpRequest, campaign_id: UUID) -> Membership:
    return _only_gm(as_member(request, campaign_id))


def as_member_even_if_archived(request: HttpRequest, campaign_id: UUID, *, gm: bool = False) -> Membership:
    member = _membership(request, campaign_id)
    return _only_gm(member) if gm else member


def as_owner(request: HttpRequest, campaign_id: UUID, *, even_if_deleted: bool = False) -> Membership:
    member = _membership(request, campaign_id, even_if_deleted=even_if_deleted)
    if not member.is_owner:
        raise PermissionDenied("Only the campaign's owner can do that.")
    return member


def _membership(request: HttpRequest, campaign_id: UUID, *, even_if_deleted: bool = False) -> Membership:
    memberships = signed_in_user(request).memberships.select_related("campaign")
    if not even_if_deleted:
        memberships = memberships.filter(campaign__deleted_at=None)
    return get_object_or_404(memberships, campaign=campaign_id)


def _only_gm(member: Membership) -> Membership:
    if not member.is_gm:
        raise PermissionDenied
    return member


def seat_for_insider(request: HttpRequest, character_id: UUID) -> tuple[Seat, Access]:
    character, access = look_up(request, character_id)
    if not (seat := seat_of(character)):
        raise Http404
    if not access.is_insider:
        raise PermissionDenied
    if request.method == "POST":
        access.require_edit()
    return seat, access


def seat_for_gm(request: HttpRequest, character_id: UUID) -> tuple[Seat, Access]:
    seat, access = seat_for_insider(request, character_id)
    if not access.is_gm:
        raise PermissionDenied
    return seat, access
