"""A game that has a ship draws it in its `pages.ship_drawing`."""

from importlib import import_module
from typing import Any

from characters.rules.game import Game
from characters.rules.ship.sheet import ShipSheet


def ship_drawing(game: Game[Any], sheet: ShipSheet, *, on_paper: bool = False) -> str:
    markup: str = import_module(f"{game.package}.pages.ship_drawing").draw(sheet, on_paper=on_paper)
    return markup
