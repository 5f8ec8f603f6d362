"""A player whose PC is deleted, retired or dead may claim another. Only a GM gives them both."""

from campaigns.activity.feed import announce_about
from campaigns.models import Campaign, MemberRole, Seat
from campaigns.seats import with_seats
from characters.api.services import OWNER_ACCESS, CharacterView, Edit, User
from characters.models import Character


def has_pc_in_play(campaign: Campaign, player: User, besides: Character) -> bool:
    approved = Character.objects.filter(seat__campaign=campaign, seat__approval__isnull=False, owner=player)
    return not all(map(_is_gone, with_seats(approved.exclude(pk=besides.pk))))


def replace_others(campaign: Campaign, player: User, successor: Character) -> None:
    others = campaign.seats.filter(character__owner=player).exclude(approval=None).exclude(pk=successor.pk)
    others.update(is_replaced=True)


def note_return(seat: Seat, author: User) -> None:
    """A replaced PC that its player brings back beside its successor needs approval again."""
    campaign, character = seat.campaign, seat.character
    if not seat.is_replaced or _is_gone(character):
        return
    seat.is_replaced = False
    if not has_pc_in_play(campaign, character.owner, besides=character):
        replace_others(campaign, character.owner, character)
    elif campaign.role_of(author) != MemberRole.GM:
        seat.approval, seat.review, seat.approved_digest, seat.reviewed_digest = None, None, "", ""
        Edit(character, author).put_draft_in_play()
        announce_about(seat, author, f"has another PC in play, so {character} needs approval again")
    seat.save()


def _is_gone(character: Character) -> bool:
    return CharacterView.in_play(character, OWNER_ACCESS).is_gone
