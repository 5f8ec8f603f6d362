"""Each game's pages, options form and reference, in a package named after the game."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol, cast

from characters.builder.page import Page
from characters.options import BaseOptionsForm
from characters.rules.game import Game

if TYPE_CHECKING:
    from characters.play.page import PlayPage


class GamePages(Protocol):
    OptionsForm: type[BaseOptionsForm]
    PAGES: Mapping[str, type[Page[Any, Any]]]
    PLAY_PAGES: Mapping[str, type["PlayPage"]]  # beside those that every game has

    def reference(self) -> dict[str, Any]:
        """The context of the game's rules reference."""


def pages_of(game: Game[Any]) -> GamePages:
    return cast(GamePages, import_module(f"{__name__}.{game.module_name}"))
