"""Lending a PC to a crewmate, for play only."""

from django.db.models import QuerySet

from campaigns.activity.feed import announce_about
from campaigns.models import MemberRole, Membership, Seat
from campaigns.seats import access_to, editing_seat, with_seats
from characters.api.services import CharacterView, RefusedError, User
from characters.models import Character


def possible_borrowers(seat: Seat) -> QuerySet[Membership]:
    """A GM can play any character already."""
    players = seat.campaign.memberships.filter(role=MemberRole.PLAYER).select_related("user")
    return players.exclude(user=seat.character.owner_id)


def lend(character: Character, owner: User, member_id: str) -> None:
    """It takes the place of any earlier loan."""
    with editing_seat(character, owner) as (_edit, seat):
        if character.owner_id != owner.pk or not seat.is_crew:
            raise RefusedError("Only a PC's own player can lend it.")
        if character.is_retired or character.deleted_at:
            raise RefusedError(f"{character} is no longer in play, and cannot be lent.")
        if not (
            member := next((each for each in possible_borrowers(seat) if str(each.pk) == member_id), None)
        ):
            raise RefusedError("That is not another player in this campaign.")
        if seat.borrower_id != member.user_id:
            seat.borrower = member.user
            seat.save(update_fields=["borrower"])
            announce_about(seat, owner, f"lent {character} to {member}")


def end(character: Character, actor: User) -> None:
    with editing_seat(character, actor) as (_edit, seat):
        if not (borrower := seat.borrower):
            return  # a second tap, or another has ended it
        is_party = actor.pk in (character.owner_id, borrower.pk)
        if not (is_party or seat.campaign.role_of(actor) == MemberRole.GM):
            raise RefusedError(f"{character} is no longer lent to you.")
        lapse(seat)
        announce_about(seat, actor, f"ended the loan of {character} to {borrower}")


def lapse(seat: Seat) -> None:
    if seat.borrower_id:
        seat.borrower = None
        seat.save(update_fields=["borrower"])


def borrowed_by(user: User) -> list[CharacterView]:
    lent = Character.objects.filter(seat__borrower=user, seat__campaign__archived_at=None)
    return [
        CharacterView.in_play(character, access)
        for character in with_seats(lent)
        if (access := access_to(character.seat, user.pk, is_gm=False))
    ]
