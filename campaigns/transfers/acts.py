"""Entries that stand or fall together. The caller holds the campaign's lock."""

from uuid import UUID

from campaigns.models import ActPart, JointAct, Membership
from campaigns.seats import seat_of
from campaigns.transfers.parties import CharacterParty, LootParty, Party, StatBlockParty
from characters.api.rules import Reversal
from characters.api.services import CharacterView, RefusedError, User

PARTIES: dict[str, type[Party]] = {each.kind: each for each in (CharacterParty, StatBlockParty, LootParty)}
RESTS = (JointAct.Kind.REST, JointAct.Kind.RECOVERY)  # one character's can be undone alone


def join(member: Membership, kind: JointAct.Kind, *entries: tuple[Party, int]) -> None:
    """Each is a party, and the number of the entry that it has just recorded."""
    act = member.campaign.joint_acts.create(kind=kind)
    ActPart.objects.bulk_create(
        ActPart(act=act, party_kind=party.kind, party_id=party.pk, number=number) for party, number in entries
    )


def standing_part(party_kind: str, party_id: UUID, number: int) -> ActPart | None:
    parts = ActPart.objects.filter(party_kind=party_kind, party_id=party_id, number=number)
    return parts.filter(act__is_undone=False).exclude(act__kind__in=RESTS).select_related("act").first()


def undo_others(member: Membership, part: ActPart) -> None:
    """Call this before undoing any entry that is a part. It undoes all the others, or refuses."""
    act = part.act
    act.is_undone = True  # first, since each of the others comes back here
    act.save()
    for each in act.parts.all():
        if not (party := PARTIES[each.party_kind].find(member, each.party_id)):
            raise RefusedError(
                "That cannot be undone, because the other side has left the campaign or been deleted."
            )
        if act.kind == JointAct.Kind.TRANSFER and (reason := party.why_no_undoing):
            raise RefusedError(reason)
        if each != part:
            party.undo(each.number)


def follow_reversal(view: CharacterView, author: User, reversal: Reversal) -> None:
    """Whichever page it comes from. A copy of a character has no part in its original's acts."""
    character = view.character
    if not (part := standing_part(CharacterParty.kind, character.pk, reversal.of)):
        return
    seat = seat_of(character)
    if not seat or seat.campaign_id != part.act.campaign_id:
        raise RefusedError("That was done with someone else, and can be undone only in the same campaign.")
    if part.act.kind == JointAct.Kind.TRANSFER and view.access.is_borrowed and not view.access.may_edit:
        raise RefusedError(f"Only {character}'s own player, or a GM, can undo that.")
    character.game.play.admit(view.draft, reversal, as_referee=False)  # what is spent cannot be handed back
    undo_others(seat.campaign.memberships.get(user=author), part)
