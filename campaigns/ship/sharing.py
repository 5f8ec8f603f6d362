"""Money and gear between the ship and its crew. A caller that writes holds the campaign's lock."""

from collections.abc import Collection
from uuid import UUID

from campaigns.activity.deeds import source_of
from campaigns.activity.feed import retract
from campaigns.models import Campaign, Event, JointAct, Membership, Ship
from campaigns.roster.board import views_by_id
from campaigns.seats import pcs_in
from campaigns.ship import ledger
from campaigns.ship.party import ShipParty
from campaigns.transfers import acts
from campaigns.transfers.giving import played_by
from campaigns.transfers.parties import CharacterParty, why_no_trade
from characters.api.rules import MONEY, Goods, PlayRefusedError, part_of
from characters.api.services import CharacterView, RefusedError
from characters.api.ship import ShipChange, in_money

MAX_PAYMENT = 1_000_000_00  # all that one entry of a character's can hold


def able_crew(campaign: Campaign, owner_id: int | None = None) -> list[CharacterView]:
    """The PCs who can give and receive, and have neither retired nor died."""
    pcs = pcs_in(campaign).filter(is_retired=False)
    keys = list((pcs.filter(owner=owner_id) if owner_id else pcs).values_list("pk", flat=True))
    views = views_by_id(campaign, keys)
    return [view for key in keys if (view := views.get(key)) and not (view.is_gone or why_no_trade(view))]


def pay_in(member: Membership, ship: Ship, character_id: UUID, cents: int) -> None:
    payer = _pc_of(member, character_id)
    money = part_of(payer.possessions(), MONEY, cents)
    paid = payer.hand_over(money, f"Paid {money} into the purse of the {ship}")
    text = f"Received {in_money(cents)} from {payer.name}"
    _join(member, ship, ShipChange(kind="paying in", text=text, purse=cents), (payer, paid))


def share_out(gm: Membership, cents: int, among: Collection[UUID] | None = None) -> int:
    """Pays `cents` from the purse in equal shares, and returns one share. The odd cents stay in the purse.

    Call it with the campaign locked, as inside `apply_once`: `share_out(gm, 1_000_00)` shares 1,000 MU.
    `among` has the ids of those who share, and by default they are all of `able_crew(campaign)`.
    It raises RefusedError or PlayRefusedError, with the figures. It tells the activity feed itself.
    """
    if not gm.is_gm:
        raise RefusedError("Only a GM pays out of the purse.")
    ship = ledger.ship_in(gm.campaign)
    crew = [view for view in able_crew(gm.campaign) if among is None or view.character.pk in among]
    if among is not None and len(crew) < len(set(among)):
        raise RefusedError("Someone you chose has left the crew, or cannot be paid yet. Choose again.")
    if not crew:
        raise RefusedError("There is nobody to pay.")
    ship.rules.admit(ship.sheet, ShipChange(kind="shares", text="", purse=-cents))
    if not 0 < (share := cents // len(crew)) <= MAX_PAYMENT:
        raise RefusedError(f"Each share must be from {in_money(1)} to {in_money(MAX_PAYMENT)}.")
    money, payees = Goods(MONEY, "MU", share), [CharacterParty(gm, view.character) for view in crew]
    receipts = [(each, _deliver(each, money, f"Received {money} from the {ship}")) for each in payees]
    total, names = share * len(crew), ", ".join(view.draft.title for view in crew)
    text = f"Paid {in_money(share)} to {names}"
    if len(crew) > 1:
        text = f"Shared out {in_money(total)}: {in_money(share)} each to {names}"
    _join(gm, ship, ShipChange(kind="shares", text=text, purse=-total), *receipts)
    return share


def stow(member: Membership, ship: Ship, character_id: UUID, key: str, quantity: int) -> None:
    owner = _pc_of(member, character_id)
    goods = part_of([each for each in owner.possessions() if not each.is_money], key, quantity)
    given = owner.hand_over(goods, f"Put {goods} in the locker of the {ship}")
    stowed = ship.rules.stowed(str(ship.ledger_length + 1), goods)
    change = ShipChange(kind="locker", text=f"Stowed {goods} from {owner.name}", locker=(stowed,))
    _join(member, ship, change, (owner, given))


def take_out(member: Membership, ship: Ship, character_id: UUID, key: str, quantity: int) -> None:
    taker = _pc_of(member, character_id)
    if taker.view.is_gone:
        raise RefusedError(f"{taker.name} is no longer one of the crew.")
    goods = part_of(ship.rules.in_locker(ship.sheet), key, quantity)
    taken = _deliver(taker, goods, f"Took {goods} from the locker of the {ship}")
    removed = ship.rules.stowed(key, goods).negated()
    change = ShipChange(
        kind="locker", text=f"Handed {goods} from the locker to {taker.name}", locker=(removed,)
    )
    _join(member, ship, change, (taker, taken))


def _pc_of(member: Membership, character_id: UUID) -> CharacterParty:
    party = played_by(member, character_id, as_owner=True)
    if not party.character.seat.is_crew:  # the ship's history is for all to read
        raise RefusedError("Only the crew's own characters use the purse and the locker.")
    if reason := why_no_trade(party.view):
        raise RefusedError(reason)
    return party


def _deliver(party: CharacterParty, goods: Goods, text: str) -> int:
    try:
        return party.take_in(goods, text)
    except PlayRefusedError as refusal:
        raise RefusedError(f"{party.name} cannot take that. {refusal}") from None


def _join(member: Membership, ship: Ship, change: ShipChange, *others: tuple[CharacterParty, int]) -> None:
    entry = ledger.record(member, ship, change)
    acts.join(member, JointAct.Kind.TRANSFER, (ShipParty(member, ship), entry.number), *others)
    for party, number in others:
        source = source_of(party.pk, number)
        if change.kind == "shares":  # the ship's line names them all
            retract(member.campaign, source)
        elif change.kind == "locker":  # neither a find nor a trade
            member.campaign.events.filter(source=source).update(kind=Event.Kind.OTHER)
