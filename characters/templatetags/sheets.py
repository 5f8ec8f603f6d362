"""The parts that every game's sheet has."""

from typing import Any, cast

from django import template

from characters.builder.description import BaseDescriptionPage, Fact
from characters.builder.game_pages import pages_of
from characters.rules.base import Draft, Sheet
from characters.rules.game import Game

register = template.Library()


@register.inclusion_tag("characters/sheet/_chart.html")
def chart(game: Game[Any], draft: Draft, sheet: Sheet) -> dict[str, Any]:
    return {"chart": pages_of(game).chart(draft, sheet)}


@register.inclusion_tag("characters/sheet/_description.html")
def description(game: Game[Any], draft: Draft, sheet: Sheet) -> dict[str, list[Fact]]:
    page = cast(type[BaseDescriptionPage[Any, Any]], pages_of(game).PAGES["description"])
    return {"facts": page.facts(draft, sheet)}
