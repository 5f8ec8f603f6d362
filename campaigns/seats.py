"""Finding a character's seat, and a campaign's characters."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import QuerySet

from campaigns.models import Campaign, Membership, Seat
from characters.api.catalogue import npc_only
from characters.api.rules import DEAD, Draft, Game, Rulebook
from characters.api.services import Access, Audience, Edit, RefusedError, User, editing
from characters.models import Character

ARCHIVED = "The campaign is archived, so nothing in it can be changed or played until a GM reopens it."
FOR_PLAY_ONLY = "This character is lent to you for play only."
SEAT_PARTS = ("campaign", "hero_level", "asked_level", "review", "approval", "borrower")


def seat_of(character: Character) -> Seat | None:
    if not Character.seat.is_cached(character) and (
        seat := Seat.objects.select_related(*SEAT_PARTS).filter(character=character).first()
    ):
        character.seat = seat
    return getattr(character, "seat", None)  # which remembers that there is none


def with_seats(characters: QuerySet[Character]) -> QuerySet[Character]:
    return characters.select_related("head", "in_play", "owner", *(f"seat__{part}" for part in SEAT_PARTS))


def characters_in(campaign: Campaign) -> QuerySet[Character]:
    """Hidden ones included."""
    return with_seats(Character.objects.filter(seat__campaign=campaign, deleted_at=None)).order_by(
        "created_at"
    )


def pcs_in(campaign: Campaign) -> QuerySet[Character]:
    return characters_in(campaign).filter(seat__is_npc=False, seat__is_offered=False)


def crewmates_of(seat: Seat) -> dict[Character, Draft]:
    """The other PCs as they are played, less those who have retired or died."""
    others = pcs_in(seat.campaign).exclude(pk=seat.pk).filter(is_retired=False)
    drafts = {other: other.draft(other.in_play) for other in others}
    return {other: draft for other, draft in drafts.items() if not _is_dead(other.game, draft)}


def _is_dead(game: Game[Any], draft: Draft) -> bool:
    play = game.play
    return bool(draft.progress.losses) and play.condition(play.counters(draft, game.evaluate(draft))) == DEAD


def players_copy(game: Game[Any], rulebook: Rulebook, draft: Draft | None) -> Rulebook:
    """The rules for a PC. Of what is kept for NPCs, they hold only what its draft has already."""
    used = game.entries_used(draft) if draft else {}
    held = {(section, key) for section, key in npc_only.kept_back(rulebook) if key in used.get(section, ())}
    return npc_only.for_players(rulebook, held)


def seen_by(member: Membership) -> QuerySet[Character]:
    characters = characters_in(member.campaign)
    return characters if member.is_gm else characters.filter(seat__hidden=False)


def access_to(seat: Seat, user_id: int, *, is_gm: bool) -> Access | None:
    """For a member of the seat's campaign."""
    is_owner = seat.character.owner_id == user_id
    if not (is_gm or is_owner):
        if seat.borrower_id == user_id:
            why_frozen = ARCHIVED if seat.campaign.archived_at else FOR_PLAY_ONLY
            return Access(Audience.CREW, is_borrowed=not seat.campaign.archived_at, why_frozen=why_frozen)
        return None if seat.hidden else Access(Audience.CREW)
    return Access(
        Audience.GM if is_gm else Audience.OWNER,
        may_edit=not seat.campaign.archived_at,
        may_dispose=is_owner or not seat.is_crew,
        is_referee=is_gm,
        why_frozen=ARCHIVED if seat.campaign.archived_at else "",
    )


@contextmanager
def editing_seat(character: Character, author: User) -> Iterator[tuple[Edit, Seat]]:
    with editing(character, author) as edit:
        if not (seat := seat_of(character)):
            raise RefusedError(f"{character} is no longer in the campaign.")
        yield edit, seat
