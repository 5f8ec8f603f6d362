"""The fonts that ship with the app.

Each must keep a box as its `.notdef` glyph, which subsetting empties by default:
it stands for a letter with no font.
"""

from functools import cache

from django.contrib.staticfiles import finders
from fontTools.ttLib import TTFont

TEXT = "fonts/inter-400.woff2"
DISPLAY = "fonts/exo-2-700.woff2"


@cache
def letters_in(typeface: str) -> frozenset[str]:
    with TTFont(finders.find(typeface)) as font:
        return frozenset(map(chr, font.getBestCmap()))
