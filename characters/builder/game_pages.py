"""What shared code needs of a game's `pages` package."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, Protocol, cast

from characters.builder.options import BaseOptionsForm
from characters.builder.page import Page
from characters.rules.base import Draft, Sheet
from characters.rules.game import Game
from characters.web.charts import Chart


class GamePages(Protocol):
    OptionsForm: type[BaseOptionsForm]
    PAGES: Mapping[str, type[Page[Any, Any]]]

    def chart(self, draft: Draft, sheet: Sheet) -> Chart:
        """What the sheet and the builder show at a glance."""

    def reference(self) -> dict[str, Any]:
        """The context of the game's rules reference."""


def pages_of(game: Game[Any]) -> GamePages:
    return cast(GamePages, import_module(f"{game.package}.pages"))
