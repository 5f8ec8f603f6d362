"""Each game's pages, options form, chart and reference, in a package named after the game."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, cast

from characters.builder.page import Page
from characters.charts import Radar
from characters.options import BaseOptionsForm
from characters.rules.base import Draft, Sheet
from characters.rules.game import Game

if TYPE_CHECKING:
    from characters.play.page import PlayPage


class Chart(NamedTuple):
    radar: Radar
    spoken: list[str]  # each spoke, for a screen reader
    caption: str


class GamePages(Protocol):
    OptionsForm: type[BaseOptionsForm]
    PAGES: Mapping[str, type[Page[Any, Any]]]
    PLAY_PAGES: Mapping[str, type["PlayPage"]]  # beside those that every game has

    def chart(self, draft: Draft, sheet: Sheet) -> Chart:
        """What the sheet and the builder show at a glance."""

    def reference(self) -> dict[str, Any]:
        """The context of the game's rules reference."""


def pages_of(game: Game[Any]) -> GamePages:
    return cast(GamePages, import_module(f"{__name__}.{game.module_name}"))
