"""What a GM changes outside the ledger. The caller holds the campaign's lock."""

from collections.abc import Mapping
from uuid import UUID

from django.utils import timezone

from campaigns.activity.feed import announce, mark_changed
from campaigns.models import Membership, Ship
from campaigns.ship import ledger
from characters.api.services import RefusedError


def remove(gm: Membership, ship: Ship) -> None:
    ship.removed_at = timezone.now()
    ship.save()
    announce(gm.campaign, gm.user, f"took the {ship} out of service")


def restore(gm: Membership, ship_id: UUID) -> None:
    if current := Ship.of(gm.campaign):
        raise RefusedError(f"The campaign already has the {current}.")
    if not (ship := gm.campaign.ships.filter(pk=ship_id).first()):
        raise RefusedError("This campaign never had that ship.")
    ship.removed_at = None
    ship.save()
    announce(gm.campaign, gm.user, f"brought the {ship} back into service")


def configure(gm: Membership, ship: Ship, name: str, *, crew_may_trade: bool) -> None:
    ship.crew_may_trade = crew_may_trade
    ship.save()
    mark_changed(gm.campaign)
    change = ship.rules.rename(ship.sheet, name)
    if ship.sheet.state.after(change).name != ship.sheet.name:
        ledger.record(gm, ship, change)


def set_figures(
    gm: Membership, values: Mapping[str, int | None], mineral: tuple[str, int, int] | None
) -> None:
    """A new mineral is a name, and what Starport pays and charges."""
    ship = ledger.ship_in(gm.campaign)
    figures = ship.rules.with_figures(ship.house_figures, values, ship.sheet.state)
    if mineral:
        figures = ship.rules.with_mineral(figures, *mineral)
    if ship.rules.catalogue(figures) != ship.sheet.catalogue:
        ship.house_figures = figures
        ship.save()
        announce(gm.campaign, gm.user, "changed the ship's parts and prices")
