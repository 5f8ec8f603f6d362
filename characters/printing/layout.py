"""What shared code needs of a game's `printing` module, which feeds its print templates."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol, cast

from characters.rules.base import Draft, Sheet
from characters.rules.game import Game


class Blank(NamedTuple):
    label: str
    rules: dict[str, Any]  # the table options of the empty draft that it is rendered from


class Box(NamedTuple):
    """A labelled figure, as print/boxes.html renders it. Without a value, it is left for a pencil."""

    label: str
    value: object = ""
    note: object = ""


Items = Sequence[tuple[str, str]]  # each a name, and a figure or some words


class CardText(NamedTuple):
    """What an NPC's card adds to its `Fighter`."""

    arms: Items = ()  # armor, and any attacks that the fighter lacks
    lines: Sequence[tuple[str, Items]] = ()  # by title
    skills: Items = ()  # the best first, since only so many are printed


class GameLayout(Protocol):
    SECTIONS: Mapping[str, str]  # the game's own parts that may be left out, with their labels
    BLANKS: Mapping[str, Blank]

    def arrange(self, draft: Draft, sheet: Sheet) -> object:
        """What the templates know as `layout`."""

    def card(self, draft: Draft, sheet: Sheet) -> CardText: ...


def layout_of(game: Game[Any]) -> GameLayout:
    return cast(GameLayout, import_module(f"{game.package}.printing"))
