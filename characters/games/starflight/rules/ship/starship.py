"""Starflight's ship, behind the interface that campaigns use."""

import re
from typing import Any

from characters.rules.ledger import PlayRefusedError
from characters.rules.ship.interface import ShipRules
from characters.rules.ship.ledger import Lot, ShipChange, Whereabouts
from characters.rules.ship.sheet import ShipSheet
from ..build import Item
from . import cargo, starport
from .catalogue import FUEL, ShipCatalogue, catalogue, ship_data, with_figures, with_mineral
from .damage import damage, land, mend, recharge
from .evaluation import evaluate
from .travel import dock, port, travel


class StarflightShip(ShipRules):
    name_prefix = "ISS"

    catalogue = staticmethod(catalogue)
    with_figures = staticmethod(with_figures)
    with_mineral = staticmethod(with_mineral)
    evaluate = staticmethod(evaluate)
    damage = staticmethod(damage)
    mend = staticmethod(mend)
    recharge = staticmethod(recharge)
    land = staticmethod(land)
    find = staticmethod(cargo.find)
    write_in = staticmethod(cargo.write_in)
    jettison = staticmethod(cargo.jettison)
    sell = staticmethod(starport.sell)
    buy = staticmethod(starport.buy)
    refit = staticmethod(starport.refit)
    fit_pods = staticmethod(starport.fit_pods)
    repair = staticmethod(starport.repair)
    dock = staticmethod(dock)
    travel = staticmethod(travel)

    def _full_name(self, typed: str) -> str:
        if not (name := re.sub(rf"^{self.name_prefix}\b", "", typed, flags=re.IGNORECASE).strip()):
            raise PlayRefusedError(f"Give the ship a name, such as {self.name_prefix} Intrepid.")
        return f"{self.name_prefix} {name}"

    def commission(self, name: str, catalogue: ShipCatalogue) -> ShipChange:
        name, new = self._full_name(name), ship_data()["new"]
        return ShipChange(
            kind="commissioning",
            text=f"Commissioned the {name}",
            name=("", name),
            place=(Whereabouts(), Whereabouts(is_docked=True, position=port(catalogue))),
            classes={"engine": 1},
            purse=new["purse"] * 100,
            cargo=(Lot(key=FUEL, name=FUEL.title(), volume=new["fuel"]),),
        )

    def rename(self, sheet: ShipSheet, name: str) -> ShipChange:
        name = self._full_name(name)
        return ShipChange(
            kind="naming", text=f"Renamed the {sheet.name} as the {name}", name=(sheet.name, name)
        )

    def dump_item(self, item: Item) -> dict[str, Any]:
        return item.model_dump(mode="json")

    def load_item(self, stored: dict[str, Any]) -> Item:
        return Item.model_validate(stored)
