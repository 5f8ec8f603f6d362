"""Items and money that go from one holder to another. The caller holds the campaign's lock."""

from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.activity.deeds import source_of
from campaigns.activity.feed import retract
from campaigns.models import JointAct, Membership, Seat
from campaigns.seats import access_to, characters_in
from campaigns.transfers import acts
from campaigns.transfers.parties import CharacterParty, why_no_trade
from characters.api.rules import PlayRefusedError, part_of
from characters.api.services import TABLE_ACCESS, CharacterView, RefusedError
from characters.models import Character


def played_by(member: Membership, character_id: UUID, *, as_owner: bool = False) -> CharacterParty:
    """A borrower plays a character, but is not its owner."""
    party = CharacterParty.find(member, character_id)
    access = party and access_to(party.character.seat, member.user_id, is_gm=member.is_gm)
    if not (party and access and access.may_play):
        raise RefusedError("That character is not yours to play in this campaign.")
    if as_owner and not access.may_edit:
        raise RefusedError(f"Only {party.name}'s own player, or a GM, can give their things away.")
    return party


def _known_to(seat: Seat) -> QuerySet[Character]:
    others = characters_in(seat.campaign).exclude(pk=seat.pk).filter(is_retired=False, seat__is_offered=False)
    return others.filter(Q(seat__hidden=False) | Q(seat__is_introduced=True))


def _why_not_to(character: Character) -> str:
    view = CharacterView.in_play(character, TABLE_ACCESS)
    if character.seat.is_npc:  # whose state may be secret
        return ""
    return f"{character} is dead." if view.draft.progress.losses and view.is_gone else why_no_trade(view)


def recipients(seat: Seat) -> tuple[list[Character], list[str]]:
    """Crewmates in play and the NPCs that players know, and why each other crewmate is left out."""
    reasons = {each: _why_not_to(each) for each in _known_to(seat)}
    return [each for each, why in reasons.items() if not why], [why for why in reasons.values() if why]


def give(member: Membership, giver_id: UUID, receiver_id: UUID, key: str, quantity: int) -> None:
    giver = played_by(member, giver_id, as_owner=True)
    if not (character := _known_to(giver.character.seat).filter(pk=receiver_id).first()):
        raise RefusedError("They are no longer in the campaign.")
    if reason := why_no_trade(giver.view) or _why_not_to(character):
        raise RefusedError(reason)
    receiver, goods = CharacterParty(member, character), part_of(giver.possessions(), key, quantity)
    name, verb = receiver.name, "Paid" if goods.is_money and character.seat.is_npc else "Gave"
    given = giver.hand_over(goods, f"{verb} {goods} to {name}")
    try:
        received = receiver.take_in(goods, f"Received {goods} from {giver.name}")
    except PlayRefusedError as refusal:
        raise RefusedError(f"{name} cannot take that. {refusal}") from None
    acts.join(member, JointAct.Kind.TRANSFER, (giver, given), (receiver, received))
    echo = (giver.pk, given) if giver.character.seat.is_npc else (receiver.pk, received)
    retract(member.campaign, source_of(*echo))  # one gift is one line of the feed
