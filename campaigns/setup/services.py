"""Starting a campaign, changing how it is run, and putting it away."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from campaigns.activity.feed import announce
from campaigns.models import Campaign, HeroLevel, MemberRole
from characters.api.rules import Game
from characters.api.services import RefusedError, User, editing, require_confirmation, warnings_of_playing
from characters.models import store_rulebook

FIRST_INVITATION_LASTS = timedelta(days=7)


@transaction.atomic
def create(gm: User, game: Game[Any], name: str, options: Mapping[str, Any] | None = None) -> Campaign:
    rulebook_id = store_rulebook(game, game.rulebook({**game.campaign_rules, **(options or {})}))
    campaign = Campaign.objects.create(name=name, game_key=game.key, rulebook_id=rulebook_id)
    campaign.memberships.create(user=gm, role=MemberRole.GM, is_owner=True)
    campaign.invites.create(expires_at=timezone.now() + FIRST_INVITATION_LASTS)
    HeroLevel.objects.bulk_create(
        HeroLevel(campaign=campaign, name=level, points=points, is_default=level == game.hero_levels.default)
        for level, points in game.hero_levels.presets.items()
    )
    announce(campaign, gm, "started the campaign")
    return campaign


@transaction.atomic
def configure(campaign: Campaign, gm: User, settings: dict[str, Any], confirmation: str = "") -> None:
    campaign.lock()
    if all(getattr(campaign, name) == value for name, value in settings.items()):
        return
    Campaign.objects.filter(pk=campaign.pk).update(**settings)
    campaign.refresh_from_db()
    # With approval off, each working build is in play. The approvals wait in case it is turned on again.
    warnings = []
    for seat in campaign.seats.exclude(approval=None).select_related("approval__revision", "character"):
        in_play = seat.approval.revision if seat.approval and campaign.needs_approval else None
        if in_play != seat.character.in_play:
            warnings += [f"{seat}: {each}" for each in warnings_of_playing(seat.character, in_play)]
            with editing(seat.character, gm) as edit:
                edit.put_in_play(in_play)
    require_confirmation(warnings, confirmation)
    announce(campaign, gm, "changed the campaign's settings")


@transaction.atomic
def set_archived(campaign: Campaign, gm: User, *, archived: bool) -> None:
    campaign.lock()
    if campaign.deleted_at:
        raise RefusedError("This campaign has been deleted.")
    campaign.archived_at = timezone.now() if archived else None
    campaign.save(update_fields=["archived_at"])
    announce(campaign, gm, "archived the campaign" if archived else "reopened the campaign")
