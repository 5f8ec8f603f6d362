"""Deals and journeys, which are shown before and after, and carried out only as they were shown."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from campaigns.models import Membership, Ship
from campaigns.ship import ledger
from characters.api.rules import digest_of
from characters.api.services import RefusedError
from characters.api.ship import Journey, ShipChange, ShipSheet

Proposer = Callable[[Ship, dict[str, Any]], ShipChange]


@dataclass(frozen=True)
class ShipOffer:
    change: ShipChange
    before: ShipSheet
    after: ShipSheet

    @classmethod
    def of(cls, ship: Ship, change: ShipChange) -> "ShipOffer":
        return cls(change, ship.sheet, ship.rules.admit(ship.sheet, change))

    @property
    def differences(self) -> list[tuple[str, str, str]]:
        return self.before.differences(self.after)

    @property
    def digest(self) -> str:
        return digest_of([self.change.text, self.differences])


def deal(ship: Ship, asked: dict[str, Any]) -> ShipChange:
    rules, sheet, key = ship.rules, ship.sheet, asked["key"]
    match asked["deal"]:
        case "sell":
            return rules.sell(sheet, key, asked["volume"])
        case "buy":
            return rules.buy(sheet, key, asked["volume"])
        case "refit":
            return rules.refit(sheet, key, asked["number"])
        case "pods":
            return rules.fit_pods(sheet, asked["number"])
        case _:
            return rules.repair(sheet, key, asked["number"])


def journey(ship: Ship, asked: dict[str, Any]) -> ShipChange:
    return ship.rules.travel(ship.sheet, Journey(**asked))


def confirm(member: Membership, propose: Proposer, asked: dict[str, Any], shown: str) -> None:
    """The caller holds the campaign's lock."""
    ship = ledger.ship_in(member.campaign)
    if propose is deal and (reason := ledger.why_no_trade(member, ship)):
        raise RefusedError(reason)
    offer = ShipOffer.of(ship, propose(ship, asked))
    if offer.digest != shown:
        raise RefusedError("The ship or a price has changed since that was shown. Check the new figures.")
    ledger.record(member, ship, offer.change)
