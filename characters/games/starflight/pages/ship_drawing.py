"""The ship from above, as it is fitted and loaded. The middle line is y = 0, and most parts are mirrored."""

from math import ceil
from random import Random
from typing import NamedTuple

from django.template.loader import render_to_string

from characters.rules.play import Counter
from characters.rules.ship.sheet import ShipSheet, in_cubic_metres

# Colors are attributes, because WeasyPrint applies no page's stylesheet inside a drawing.
COLORS = {
    "hull": ("var(--raised)", "#fff"),
    "line": ("var(--muted)", "#111"),
    "faint": ("var(--edge)", "#999"),
    "glass": ("var(--figure)", "#555"),
    "cargo": ("var(--next)", "#ccc"),
    "harm": ("var(--bad)", "#111"),
}
POD_WIDTH, BAY_WIDTH = 30, 44
PLATES = 6  # on each side
CRACKS = ((612, -34), (196, 20), (660, 14), (560, 18), (200, -36))
_sky = Random(4620)
STARS = [(_sky.randrange(840), _sky.randrange(-190, 190), _sky.choice((1, 1, 1, 2))) for _ in range(70)]


class Pod(NamedTuple):
    x: int
    y: int
    is_fitted: bool
    filled: int  # of its width


def _part_of(whole: int, amount: int, most: int) -> int:
    """Rounded up, so that a little shows."""
    return ceil(whole * min(max(amount, 0), most) / most) if most else 0


def _left(whole: int, counter: Counter) -> int:
    """Rounded so that any loss shows, and so does anything that remains."""
    left = _part_of(whole, counter.current, counter.maximum)
    return min(left, whole - 1) if counter.lost else left


def pods(sheet: ShipSheet) -> list[Pod]:
    """The ship's own bay fills first."""
    spilt = sheet.load - _bay(sheet)
    return [
        Pod(
            242 + 37 * (place // 2),
            17 if place % 2 else -53,
            place < sheet.pods,
            _part_of(POD_WIDTH, spilt - place * sheet.pod_volume, sheet.pod_volume) * (place < sheet.pods),
        )
        for place in range(sheet.max_pods)
    ]


def _bay(sheet: ShipSheet) -> int:
    return sheet.capacity - sheet.pods * sheet.pod_volume


def description(sheet: ShipSheet) -> str:
    load = f"The hold has {in_cubic_metres(sheet.load)} of {in_cubic_metres(sheet.capacity)}"
    harm = [
        f"{each.label} {each.current:,} of {each.maximum:,}" for each in sheet.counters.values() if each.lost
    ]
    return ". ".join([f"The {sheet.name}", sheet.whereabouts, load, *(harm or ["No damage"])]) + "."


def draw(sheet: ShipSheet, *, on_paper: bool) -> str:
    classes = {key: part.fitted.number for key, part in sheet.parts.items()}
    shield, armor, hull = (sheet.counters[key] for key in ("shield", "armor", "hull"))
    sound_plates = _left(PLATES, armor)
    context = {
        "sheet": sheet,
        "on_paper": on_paper,
        "ink": {name: pair[on_paper] for name, pair in COLORS.items()},
        "description": description(sheet),
        "classes": classes,
        "below": [sheet.parts[key] for key in ("armor", "shield", "missile")],
        "stars": [] if on_paper else STARS,
        "is_under_way": not (sheet.is_docked or sheet.is_lost),
        "flame_tip": 96 - 14 * classes["engine"],
        "coils": [176 + 7 * number for number in range(classes["engine"])],
        "pods": pods(sheet),
        "bay": _part_of(BAY_WIDTH, sheet.load, _bay(sheet)),
        "shield": {"width": 1 + classes["shield"], "dash": (dash := _left(12, shield)), "gap": 12 - dash},
        "plates": [(640 + 15 * place, 51 - 6 * place, place < sound_plates) for place in range(PLATES)],
        "plate_depth": 1 + 2 * classes["armor"],
        "barrel_end": 640 + 14 * classes["laser"],
        "missiles": [560 + 10 * number for number in range(classes["missile"])],
        "cracks": CRACKS[: _part_of(len(CRACKS), hull.lost, hull.maximum)],
    }
    return render_to_string("games/starflight/ship_drawing.html", context)
