"""How fights and transfers reach the ship, of which they know nothing."""

from typing import Any

from django.dispatch import receiver

from campaigns.fights.services import fight_ended
from campaigns.models import Membership, Ship
from campaigns.ship import ledger
from campaigns.ship.party import ShipParty
from campaigns.transfers import acts

acts.PARTIES[ShipParty.kind] = ShipParty


@receiver(fight_ended)
def recharge_shield(gm: Membership, **_more: Any) -> None:
    if (ship := Ship.of(gm.campaign)) and (change := ship.rules.recharge(ship.sheet)):
        ledger.record(gm, ship, change)
