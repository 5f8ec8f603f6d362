"""Characters entering and leaving a campaign."""

from dataclasses import dataclass
from typing import Any

from django.db import transaction

from campaigns.activity.feed import announce_about, announce_by_name, mark_changed
from campaigns.models import Campaign, HeroLevel, Membership, Seat, Stay
from campaigns.review import dice
from campaigns.roster.adoption import lacking_entries
from campaigns.seats import editing_seat, players_copy, seat_of
from characters.api.catalogue import npc_only
from characters.api.rules import Comparison, Draft, Retirement
from characters.api.services import (
    OWNER_ACCESS,
    CharacterView,
    Edit,
    RefusedError,
    StalePreviewError,
    User,
    ledger_service,
    revisions,
)
from characters.models import Character


def default_level(campaign: Campaign) -> HeroLevel:
    return campaign.hero_levels.get(is_default=True)


def blank_draft(campaign: Campaign, *, is_npc: bool = False) -> Draft:
    draft: Draft = campaign.game.new_draft(campaign.rules)
    draft.build.kind = "npc" if is_npc else "pc"
    campaign.game.set_hero_points(draft, default_level(campaign).points)
    return draft


@transaction.atomic
def add(member: Membership, draft: Draft, seat: dict[str, Any] | None = None, **details: Any) -> Character:
    """A new character in the campaign. The draft must be under the campaign's rules."""
    campaign, is_npc = member.campaign, draft.build.kind == "npc"
    _check_open(member)
    terms: dict[str, Any] = {"is_npc": is_npc, "hidden": is_npc} | (seat or {})
    terms["hero_level"] = terms.get("hero_level") or default_level(campaign)

    if not is_npc and npc_only.kept_back(draft.rulebook):
        campaign.game.adopt(draft, players_copy(campaign.game, draft.rulebook, draft))

    def place(character: Character) -> None:
        character.seat = Seat.objects.create(campaign=campaign, character=character, **terms)

    return revisions.create(member.user, campaign.game, draft, place=place, **details)


@dataclass(frozen=True)
class Arrival:
    comparison: Comparison
    lacking: list[str]  # the names of the house entries that it carries, and the campaign does not have


@transaction.atomic
def bring_in(member: Membership, character: Character, seen: str = "") -> Arrival:
    """`seen` is the digest of the comparison that the player read, if they read one."""
    campaign = member.campaign
    _check_open(member)
    with revisions.editing(character, member.user) as edit:
        if seat_of(character):
            raise RefusedError(f"{character} is already in a campaign.")
        before = campaign.game.evaluate(character.draft())
        is_npc = member.is_gm and edit.draft.build.kind == "npc"
        last_stay = campaign.stays.filter(character=character).last()
        seat = character.seat = campaign.seats.create(
            character=character,
            outside_entries=character.ledger_length,
            arrived_as=edit.freeze(),
            hero_level=(last_stay and last_stay.hero_level) or default_level(campaign),
            is_npc=is_npc,
            hidden=is_npc,
        )
        announce_about(seat, member.user, f"brought in {character}")
        dice.record_rolls_in_use(seat, edit.draft)
        # A newcomer must not learn of a species kept for NPCs by arriving with one of the same name.
        for_pc = players_copy(campaign.game, campaign.rules, edit.draft if last_stay else None)
        campaign.game.adopt(edit.draft, campaign.rules if is_npc else for_pc)
        edit.draft.build.kind = "npc" if is_npc else "pc"
        edit.commit(event=f"Brought into {campaign}", previewed=True)
        comparison = Comparison(campaign.game, before, CharacterView.of(character, OWNER_ACCESS).sheet)
        if seen and seen != comparison.digest:
            raise StalePreviewError(f"{character} or the campaign")
        return Arrival(comparison, [entry.name for _section, entry in lacking_entries(seat).entries()])


@transaction.atomic
def preview_arrival(member: Membership, character: Character) -> Arrival:
    """Brings a character in and takes it all back, so that the preview cannot differ from the real thing."""
    arrival = bring_in(member, Character.objects.get(pk=character.pk))
    transaction.set_rollback(True)
    return arrival


def take_out(character: Character, actor: User) -> None:
    """The character goes back to its owner whole. Its reviews, dice and GM notes stay in the campaign."""
    with editing_seat(character, actor) as (edit, seat):
        if not seat.is_crew:
            raise RefusedError("An NPC or a ready-made PC belongs to its campaign.")
        announce_about(seat, actor, f"took {character} out of the campaign")
        character.posts.all().delete()
        unseat(edit, seat)


def unseat(edit: Edit, seat: Seat) -> Stay:
    character = edit.character
    stay = seat.campaign.stays.create(
        character=character,
        hero_level=seat.hero_level,
        outside_entries=0 if seat.approval else seat.outside_entries,  # an approval accepts them
        ledger_length=character.ledger_length,
    )
    Seat.objects.filter(pk=seat.pk).delete()
    character.refresh_from_db()
    edit.put_draft_in_play()
    return stay


def retire_dead(character: Character, actor: User) -> None:
    """The offer may be stale: the killing hit can be undone."""

    def retirement(view: CharacterView) -> Retirement:
        if not view.is_gone:
            raise RefusedError(f"{character} is no longer dead, and stays in play.")
        return Retirement(text="Retired")

    with editing_seat(character, actor):
        if not character.is_retired:
            ledger_service.record(character, actor, "", retirement)


def set_hidden(character: Character, gm: User, *, hidden: bool, introduced: bool = False) -> None:
    """`hidden` is of the sheet. Players still have the name and face of one that is `introduced`."""
    with editing_seat(character, gm) as (edit, seat):
        if not seat.is_npc:
            raise RefusedError("Only an NPC can be hidden.")
        was_unknown = seat.is_unknown
        if (seat.hidden, seat.is_name_only) == (hidden, hidden and introduced):
            return
        if hidden:
            edit.revoke_link()  # or whoever was given the link could still read it
        edit.touch()
        mark_changed(seat.campaign)
        seat.hidden, seat.is_introduced = hidden, hidden and introduced
        seat.save()
        if seat.is_name_only:
            announce_by_name(seat, gm, f"{'revealed' if was_unknown else 'hid the sheet of'} {character}")
        elif hidden:
            announce_about(seat, gm, f"hid {character}")
        else:
            announce_about(seat, gm, f"revealed {'' if was_unknown else 'the sheet of '}{character}")


def _check_open(member: Membership) -> None:
    member.campaign.lock()
    if member.campaign.archived_at or not member.campaign.role_of(member.user):
        raise RefusedError("This campaign takes no new characters from you.")
