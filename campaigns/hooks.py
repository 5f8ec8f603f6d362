"""What a campaign records when one of its characters changes."""

from uuid import UUID

from django.db.models import QuerySet

from campaigns import activity, dice, ledgers, replacement, roll_log
from campaigns.models import Campaign, Seat
from campaigns.seats import seat_of
from campaigns.snapshots import snapshot_of
from characters.hooks import Hooks
from characters.http import User
from characters.models import Character, Revision, Roll, RolledCheck
from characters.prepared import Prepared
from characters.rules.base import Draft
from characters.rules.differences import changes_between


@Prepared
def _lock_campaign_of(character_id: UUID) -> QuerySet[Campaign]:
    seats = Seat.objects.filter(character=character_id).values("campaign")
    return Campaign.objects.filter(pk__in=seats).select_for_update().order_by().only("pk")


class CampaignHooks(Hooks):
    def lock(self, character: Character) -> None:
        _lock_campaign_of(character.pk)

    def on_creation(self, character: Character, author: User) -> None:
        if seat := seat_of(character):
            activity.announce_about(seat, author, f"added {character.working.name or 'a character'}")

    def on_copy(self, original: Character, copy: Character) -> None:
        """A copy of an NPC stays in the campaign, hidden. A copy of a PC starts outside it."""
        if (seat := seat_of(original)) and seat.is_npc and not seat.campaign.archived_at:
            seat.campaign.lock()
            copy.seat = seat.campaign.seats.create(
                character=copy, hero_level=seat.hero_level, is_npc=True, hidden=True
            )

    def on_deletion(self, character: Character, author: User) -> None:
        if seat := seat_of(character):
            activity.announce_about(
                seat, author, f"{'deleted' if character.deleted_at else 'brought back'} {character}"
            )
            replacement.note_return(seat, author)

    def on_play(self, character: Character, author: User, played: Draft) -> None:
        if seat := seat_of(character):
            ledgers.note_entry(seat, author, played)
            replacement.note_return(seat, author)

    def on_check(self, character: Character, check: RolledCheck) -> None:
        if seat := seat_of(character):
            roll_log.log(seat.campaign, check, hidden=seat.hidden)

    def on_rolls(self, character: Character, rolls: list[Roll]) -> None:
        if seat := seat_of(character):
            dice.record(seat, rolls)

    def on_touch(self, character: Character) -> None:
        if seat := seat_of(character):
            activity.mark_changed(seat.campaign, gm_only=seat.hidden)

    def on_edit(self, character: Character, author: User, before: Revision, after: Draft) -> None:
        if seat := seat_of(character):
            if before.build_digest == seat.approved_digest != character.working.build_digest:
                # A new draft starts from the approval, whatever became of the last one.
                seat.review, seat.reviewed_digest = seat.approval, ""
                seat.save(update_fields=["review", "reviewed_digest"])
            old, new = snapshot_of(character, before), snapshot_of(character, character.working, after)
            if old.rolls != new.rolls:
                dice.record_rolls_in_use(seat, after)
            changes = changes_between(old.choices, new.choices)
            activity.note_edit(
                seat, author, changes + activity.changes_to_description(before, character.working)
            )
