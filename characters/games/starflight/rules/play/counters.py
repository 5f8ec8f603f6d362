"""HP, NHP, armor and shield."""

from collections.abc import Mapping

from characters.rules.play import DEAD, Counter, counters_of
from ..build import Item
from ..kit import counter_key, worn
from ..sheet import Sheet


def maxima(sheet: Sheet) -> dict[str, tuple[str, int]]:
    """Each row of the kit keeps its own damage, worn or not. Of two worn at once, only the first protects."""
    build, figures = sheet.played.build, sheet.figures
    return {
        **{key: (key.upper(), max(figures[key].value, 0)) for key in ("hp", "nhp") if key in figures},
        **{counter_key(item): ("Armor", item.ahp) for item in worn(build, "armor")[:1]},
        **{counter_key(item): ("Shield", item.shp) for item in worn(build, "shield")[:1]},
    }


def counters(sheet: Sheet) -> dict[str, Counter]:
    return counters_of(sheet.draft, maxima(sheet))


def wear_of(sheet: Sheet, item: Item) -> str:
    lost, whole = (
        sheet.draft.progress.losses[counter_key(item)],
        item.ahp if item.kind == "armor" else item.shp,
    )
    return f"{max(whole - lost, 0)} of {whole} left" if lost else ""


def condition(now: Mapping[str, Counter]) -> str:
    for key, name in (("hp", DEAD), ("nhp", "Unconscious")):
        if key in now and now[key].lost and not now[key].current:
            return name
    return ""
