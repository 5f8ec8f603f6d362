"""PCs that a GM makes for others: on offer for a newcomer to claim, or handed to one player."""

from django.db import transaction

from campaigns.activity.feed import announce_about
from campaigns.models import Membership, Review, Seat, State
from campaigns.review import gm_notes
from campaigns.review.approval import put_in_play, working_sheet
from campaigns.review.hero_levels import level_for
from campaigns.roster import replacement
from campaigns.roster import services as roster
from campaigns.seats import editing_seat
from characters.api.services import Edit, RefusedError, revisions
from characters.models import Character, Roll


@transaction.atomic
def offer(gm: Membership, character: Character) -> Character:
    """Returns the character on offer. For an NPC, that is a new one."""
    with editing_seat(character, gm.user) as (edit, seat):
        if character.deleted_at:
            raise RefusedError(f"{character} has just been given away or deleted.")
        if seat.is_npc:
            return _as_pc(gm, character)
        if not (seat.is_offered or character.owner_id == gm.user_id):
            raise RefusedError("Only your own PC, or an NPC, can be offered.")
        seat.was_crew |= seat.is_crew
        seat.is_offered, seat.approval, seat.approved_digest = True, None, ""
        seat.borrower = None
        seat.save()
        edit.put_draft_in_play()
        return character


def _as_pc(gm: Membership, npc: Character) -> Character:
    """An NPC's history and private notes are the GM's secrets, so its player gets a copy without them."""
    draft = npc.draft(ledger_length=0)
    secrets = "\n\n".join(filter(None, [gm_notes.text_of(npc.seat), draft.profile.private_notes]))
    draft.build.kind, draft.profile.private_notes, draft.stash = "pc", "", {}
    pc = roster.add(
        gm,
        draft,
        {"is_offered": True, "hero_level": level_for(gm.campaign, npc.game.hero_points(draft), "Ready-made")},
        event="Made by the GM",
        portrait=npc.working.portrait_jpeg,
        roll_source=Roll.Source.COPIED,
    )
    gm_notes.save(pc.seat, "", secrets)
    revisions.set_deleted(npc, gm.user, deleted=True)
    return pc


@transaction.atomic
def hand_to(gm: Membership, character: Character, player: Membership) -> Character:
    gm.campaign.lock()
    if not gm.campaign.role_of(player.user):
        raise RefusedError(f"{player} is no longer in this campaign.")
    if gm.campaign.seats.filter(character=character, character__owner=player.user).exists():
        return character  # a second tap
    character = offer(gm, character)
    _transfer(character, player)
    announce_about(character.seat, gm.user, f"handed {character} to {player}")
    return character


@transaction.atomic
def claim(player: Membership, character: Character) -> None:
    player.campaign.lock()
    own = player.campaign.seats.filter(character__owner=player.user, character__deleted_at=None)
    if own.filter(character=character, is_offered=False).exists():
        return  # a second tap
    if replacement.has_pc_in_play(player.campaign, player.user, besides=character):
        raise RefusedError("You already have a PC in play. Your GM can hand you another.")
    _transfer(character, player)
    replacement.replace_others(player.campaign, player.user, character)
    announce_about(character.seat, player.user, f"claimed {character}")


def _transfer(character: Character, player: Membership) -> None:
    """The GM made the build, so if it is legal it arrives approved."""
    with editing_seat(character, character.owner) as (edit, seat):
        if not seat.is_offered or character.deleted_at:
            raise RefusedError(f"{character} is no longer on offer: someone may have been quicker.")
        is_legal = working_sheet(character).legal
        seat.is_offered = seat.is_sample = seat.was_crew = False
        seat.save()
        edit.give_to(player.user)
        edit.draft.profile.player = ""
        edit.commit(event=f"Given to {player}")
        if is_legal:
            put_in_play(edit, seat, Review(granted_points=seat.hero_level.points))
        edit.touch()


def withdraw(gm: Membership, character: Character) -> None:
    """A GM's own PC goes back to the crew as it was. Any other is kept as a hidden NPC."""
    with editing_seat(character, gm.user) as (edit, seat):
        if not seat.is_offered:
            return  # a second tap, or someone has claimed it
        edit.touch()  # while the crew can see it, so that their boards refresh
        seat.is_offered = False
        if seat.was_crew:
            _regain_approval(edit, seat)
        else:
            if not seat.is_on_old_rules:
                edit.game.adopt(edit.draft, seat.campaign.rules)
            seat.is_npc = seat.hidden = True
            seat.is_introduced = False
            edit.draft.build.kind = "npc"
            edit.revoke_link()
        seat.save()
        edit.commit(event="Made an NPC")
        edit.touch()


def _regain_approval(edit: Edit, seat: Seat) -> None:
    character = seat.character
    if approval := seat.campaign.reviews.filter(revision__character=character, state=State.APPROVED).first():
        seat.approval, seat.approved_digest = approval, approval.revision.build_digest
        edit.put_in_play(approval.revision if seat.needs_approval else None)
