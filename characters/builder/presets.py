"""Buttons that claim a hero level: the game's presets, or only what a GM has granted."""

from functools import partial
from typing import Any, NamedTuple

from characters.builder.page import Page
from characters.services.revisions import Edit


class Preset(NamedTuple):
    action: str
    points: int
    name: str


def offer_presets(page: Page[Any, Any]) -> list[Preset]:
    granted = page.limits.hero_points
    levels = page.character.game.hero_levels.presets if granted is None else {"Starting points": granted}
    return [
        Preset(page.action(f"preset:{points}", partial(_claim, points)), points, name)
        for name, points in levels.items()
    ]


def _claim(points: int, edit: Edit) -> None:
    edit.game.set_hero_points(edit.draft, points)
