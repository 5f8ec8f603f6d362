"""The games on offer. They are imported by name, so that shared code depends on none of them."""

from importlib import import_module
from typing import Any

from characters.rules.game import Game


def load_game(package: str) -> Game[Any]:
    """The one `Game` in the package's `rules.game`."""
    [game] = [
        each for each in vars(import_module(f"{package}.rules.game")).values() if isinstance(each, Game)
    ]
    return game


GAMES = {game.key: game for game in map(load_game, import_module("characters.games.registry").PACKAGES)}
DEFAULT_GAME = next(iter(GAMES.values()))
