"""The ship's part in acts that characters' ledgers record too. The caller holds the campaign's lock."""

from dataclasses import dataclass
from typing import Self
from uuid import UUID

from campaigns.models import Membership, Ship
from campaigns.ship import ledger
from campaigns.transfers import acts
from campaigns.transfers.parties import Party


@dataclass
class ShipParty(Party):
    kind = "ship"
    member: Membership
    ship: Ship

    @classmethod
    def find(cls, member: Membership, pk: UUID) -> Self | None:
        ship = Ship.of(member.campaign)
        return cls(member, ship) if ship and ship.pk == pk else None

    @property
    def pk(self) -> UUID:
        return self.ship.pk

    def undo(self, number: int) -> None:
        ledger.reverse(self.member, self.ship, ledger.entry_to_undo(self.member, self.ship, number))


def undo(member: Membership, ship: Ship, number: int) -> None:
    """Any entry, with whatever a character's ledger has of the same act."""
    ShipParty(member, ship).undo(number)
    if part := acts.standing_part(ShipParty.kind, ship.pk, number):
        acts.undo_others(member, part)
