"""Deleting a campaign, and undoing that. PCs go back to their players, and all else waits out of sight."""

from django.db import transaction
from django.utils import timezone

from campaigns.activity.feed import announce
from campaigns.members.services import require_owner
from campaigns.models import Campaign, Seat, Stay
from campaigns.roster.services import unseat
from campaigns.seats import editing_seat, seat_of
from characters.api.services import User, editing
from characters.models import Character


@transaction.atomic
def delete(campaign: Campaign, owner: User) -> None:
    campaign.lock()
    require_owner(campaign, owner, "delete it")
    if campaign.deleted_at:
        return
    for character in Character.objects.filter(seat__campaign=campaign):
        with editing_seat(character, owner) as (edit, seat):
            if seat.is_crew and not seat.is_sample:
                fields = Seat.objects.filter(pk=seat.pk).values().get()
                del fields["character_id"], fields["campaign_id"], fields["borrower_id"]
                stay = unseat(edit, seat)
                stay.saved_seat = {"fields": fields, "build": character.working.build_digest}
                stay.save()
            elif character.share_token:
                edit.revoke_link()
    campaign.deleted_at = timezone.now()
    campaign.archived_at = campaign.archived_at or campaign.deleted_at
    campaign.save(update_fields=["deleted_at", "archived_at"])
    announce(campaign, owner, "deleted the campaign")


@transaction.atomic
def undelete(campaign: Campaign, owner: User) -> list[Character]:
    """Returns the PCs that stay with their players, who have rebuilt, played or moved them meanwhile."""
    campaign.lock()
    require_owner(campaign, owner, "bring it back")
    if not campaign.deleted_at:
        return []
    if campaign.archived_at == campaign.deleted_at:
        campaign.archived_at = None
    campaign.deleted_at = None
    campaign.save(update_fields=["deleted_at", "archived_at"])
    announce(campaign, owner, "brought the campaign back")
    stays = [stay for stay in campaign.stays.all() if stay.saved_seat]
    return [stay.character for stay in stays if not _seat_again(stay, owner)]


def _seat_again(stay: Stay, owner: User) -> bool:
    campaign, character, saved = stay.campaign, stay.character, stay.saved_seat
    with editing(character, owner) as edit:
        is_same = (character.working.build_digest, character.ledger_length) == (
            saved["build"],
            stay.ledger_length,
        )
        if not is_same or seat_of(character) or not campaign.role_of(character.owner):
            stay.saved_seat = {}
            stay.save()
            return False
        seat = character.seat = campaign.seats.create(character=character, **saved["fields"])
        edit.put_in_play(seat.approval.revision if seat.approval and seat.needs_approval else None)
        stay.delete()
        return True
