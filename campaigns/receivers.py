"""What a campaign records when one of its characters changes."""

from typing import Any

from django.dispatch import receiver

from campaigns.activity import feed as activity
from campaigns.activity import roll_log
from campaigns.fights import damage
from campaigns.models import Campaign, Combatant, Membership, RolledAttack, Seat
from campaigns.posts import assignment
from campaigns.review import dice, ledgers
from campaigns.roster import loans, replacement
from campaigns.seats import seat_of
from campaigns.transfers import acts
from campaigns.transfers.parties import StatBlockParty
from characters.api.rules import Draft, Entry, Reversal, changes_between
from characters.api.services import CharacterView, Face, User, signals
from characters.models import Character, Revision, Roll, RolledCheck


@receiver(signals.pre_lock)
def lock_campaign(character: Character, **_: Any) -> None:
    seats = Seat.objects.filter(character=character.pk).values("campaign")
    Campaign.objects.filter(pk__in=seats).select_for_update().values("pk").first()


@receiver(signals.post_create)
def announce_creation(character: Character, author: User, **_: Any) -> None:
    if seat := seat_of(character):
        activity.announce_about(seat, author, f"added {character.working.name or 'a character'}")


@receiver(signals.pre_copy)
def seat_copy(original: Character, copy: Character, **_: Any) -> None:
    """A copy of an NPC stays in the campaign, hidden. A copy of a PC starts outside it."""
    if (seat := seat_of(original)) and seat.is_npc and not seat.campaign.archived_at:
        seat.campaign.lock()
        copy.seat = seat.campaign.seats.create(
            character=copy, hero_level=seat.hero_level, is_npc=True, hidden=True
        )


@receiver(signals.post_set_deleted)
def note_deletion(character: Character, author: User, **_: Any) -> None:
    if seat := seat_of(character):
        verb = "deleted" if character.deleted_at else "brought back"
        activity.announce_about(seat, author, f"{verb} {character}")
        if seat.is_name_only:
            activity.mark_changed(seat.campaign)
        loans.lapse(seat)
        replacement.note_return(seat, author)


@receiver(signals.pre_entry)
def undo_as_one(view: CharacterView, author: User, entry: Entry, **_: Any) -> None:
    if isinstance(entry, Reversal):
        acts.follow_reversal(view, author, entry)


@receiver(damage.pre_reversal)
def undo_with_stat_block(member: Membership, combatant: Combatant, number: int, **_: Any) -> None:
    if part := acts.standing_part(StatBlockParty.kind, combatant.pk, number):
        acts.undo_others(member, part)


@receiver(signals.post_entry)
def note_entry(character: Character, author: User, played: Draft, **_: Any) -> None:
    if seat := seat_of(character):
        ledgers.note_entry(seat, author, played)
        assignment.note_entry(seat)
        if character.is_retired:
            loans.lapse(seat)
        if isinstance(entry := played.ledger[-1], Reversal):  # an attack's damage can be undone on any page
            RolledAttack.objects.filter(target__character=character, entry=entry.of).update(is_undone=True)
        replacement.note_return(seat, author)


@receiver(signals.post_check)
def log_check(character: Character, check: RolledCheck, **_: Any) -> None:
    if seat := seat_of(character):
        roll_log.log(seat.campaign, check, hidden=seat.hidden)


@receiver(signals.post_roll)
def record_rolls(character: Character, rolls: list[Roll], **_: Any) -> None:
    if seat := seat_of(character):
        dice.record(seat, rolls)


@receiver(signals.post_touch)
def mark_changed(character: Character, **_: Any) -> None:
    if seat := seat_of(character):
        on_show = Combatant.objects.filter(
            character=character, fight__ended_at=None, hidden=False, has_left=False
        )
        is_unseen = seat.is_unknown or (seat.hidden and not on_show.exists())
        activity.mark_changed(seat.campaign, gm_only=is_unseen)


@receiver(signals.post_edit)
def note_edit(character: Character, author: User, before: Revision, after: Draft, **_: Any) -> None:
    if not (seat := seat_of(character)):
        return
    if before.build_digest == seat.approved_digest != character.working.build_digest:
        # A new draft starts from the approval, whatever became of the last one.
        seat.review, seat.reviewed_digest = seat.approval, ""
        seat.save(update_fields=["review", "reviewed_digest"])
    game, drafts = character.game, (character.draft(before, ledger_length=0), after.with_ledger([]))
    was, now = map(game.hero_points, drafts)
    if seat.level_answer and author == character.owner and was != now == seat.hero_level.points:
        seat.level_answer = ""  # it has been acted on
        seat.save(update_fields=["level_answer"])
    old_rolls, new_rolls = (
        {r.purpose: game.rolls(each, r.purpose) for r in game.dice(each)} for each in drafts
    )
    if old_rolls != new_rolls:
        dice.record_rolls_in_use(seat, after)
    old, new = ([choice for choice in game.choices(each) if not choice.is_description] for each in drafts)
    changes = changes_between(old, new) + activity.changes_to_description(before, character.working)
    activity.note_edit(seat, author, changes)
    if seat.is_name_only:
        was_known, is_known = (
            (each.name, Face.of(character, each, each)) for each in (before, character.working)
        )
        activity.mark_changed(seat.campaign, gm_only=was_known == is_known)
