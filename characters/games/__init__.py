"""Each game's builder pages and reference, in a package named after the game."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, Protocol, cast

from characters.builder.page import Page
from characters.rules.game import Game


class GamePages(Protocol):
    PAGES: Mapping[str, type[Page[Any, Any]]]

    def reference(self) -> dict[str, Any]:
        """The context of the game's rules reference."""


def pages_of(game: Game[Any]) -> GamePages:
    return cast(GamePages, import_module(f"{__name__}.{game.key.replace('-', '_')}"))
