"""Every write to a ship's ledger. The caller holds the campaign's lock."""

from campaigns.activity.feed import mark_changed
from campaigns.models import Campaign, Membership, Ship, ShipEntry
from characters.api.services import RefusedError
from characters.api.ship import ShipChange, ShipSheet, ShipState


def ship_in(campaign: Campaign) -> Ship:
    if not (ship := Ship.of(campaign)):
        raise RefusedError("The campaign has no ship.")
    return ship


def commission(gm: Membership, name: str) -> Ship:
    if not (rules := gm.campaign.game.ship):
        raise RefusedError(f"{gm.campaign.game.name} has no ship.")
    if ship := Ship.of(gm.campaign):
        raise RefusedError(f"The campaign already has the {ship}.")
    last = gm.campaign.ships.order_by("-removed_at").first()
    ship = Ship(campaign=gm.campaign, house_figures=last.house_figures if last else {})
    catalogue = rules.catalogue(ship.house_figures)
    change = rules.commission(name, catalogue)
    _store(gm, ship, change, rules.evaluate(ShipState().after(change), catalogue))
    return ship


def record(member: Membership, ship: Ship, change: ShipChange) -> ShipEntry:
    return _store(member, ship, change, ship.rules.admit(ship.sheet, change))


def _store(member: Membership, ship: Ship, change: ShipChange, after: ShipSheet) -> ShipEntry:
    ship.sheet, ship.state = after, after.state.model_dump(mode="json")
    ship.ledger_length += 1
    ship.save()
    mark_changed(ship.campaign)
    return ship.entries.create(
        number=ship.ledger_length,
        content=change.model_dump(mode="json", exclude_defaults=True),
        text=change.text,
        rests_on=f"|{'|'.join(sorted(change.rests_on))}|",
        stardate=after.date,
        author=member.user,
        by_gm=member.is_gm,
    )
