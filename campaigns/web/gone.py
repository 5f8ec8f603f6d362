"""What became of a character, for someone who had its page open and may know."""

from typing import NamedTuple
from uuid import UUID

from django.urls import reverse

from campaigns.models import Campaign, MemberRole
from characters.api.services import User
from characters.models import Character


class Gone(NamedTuple):
    text: str
    way_on: str
    address: str


def what_became_of(character_id: UUID, user: User) -> Gone | None:
    if own := Character.objects.filter(pk=character_id, owner=user).exclude(deleted_at=None).first():
        return Gone(f"{own} has been deleted.", "Open Deleted characters", reverse("characters:deleted"))
    joined = Campaign.objects.filter(memberships__user=user, deleted_at=None)
    run = Campaign.objects.filter(memberships__user=user, memberships__role=MemberRole.GM, deleted_at=None)
    if campaign := run.filter(
        seats__character=character_id, seats__character__deleted_at__isnull=False
    ).first():
        return Gone(
            "This character has been deleted.",
            f"Go to the {campaign.game.words.group}",
            campaign.get_absolute_url(),
        )
    # Only a PC can leave, and the whole crew was told.
    if campaign := joined.filter(stays__character=character_id).exclude(seats__character=character_id).last():
        text = f"This character has been taken out of {campaign}, and is back with its player."
        return Gone(text, f"Go to the {campaign.game.words.group}", campaign.get_absolute_url())
    return None
