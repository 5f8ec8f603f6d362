"""The ship, in a game that has one."""

from characters.rules.ship.interface import Journey, ShipRules
from characters.rules.ship.ledger import Position, ShipChange, ShipState
from characters.rules.ship.sheet import (
    MAX_FIGURE,
    ListedFigure,
    ShipSheet,
    in_cubic_metres,
    in_money,
    in_units,
)
