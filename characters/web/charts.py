"""Geometry for the server-rendered SVG charts."""

import math
from collections.abc import Sequence
from typing import NamedTuple

RADIUS = 76
LABEL_RADIUS = 88
RINGS = (1 / 3, 2 / 3, 1)


class Label(NamedTuple):
    text: str
    x: int
    y: int
    anchor: str


class Radar(NamedTuple):
    """Polygons are SVG `points` values, centred on the origin."""

    rings: list[str]
    solid: str
    dashed: str
    labels: list[Label]


def radar(labels: Sequence[str], solid: Sequence[int], dashed: Sequence[int], full_scale: int) -> Radar:
    scale = max(full_scale, *solid, *dashed)

    def point(index: int, radius: float) -> tuple[int, int]:
        angle = 2 * math.pi * index / len(labels)
        return round(radius * math.sin(angle)), round(-radius * math.cos(angle))

    def polygon(fractions: Sequence[float]) -> str:
        corners = (point(index, RADIUS * max(fraction, 0)) for index, fraction in enumerate(fractions))
        return " ".join(f"{x},{y}" for x, y in corners)

    def label(index: int, text: str) -> Label:
        x, y = point(index, LABEL_RADIUS)
        return Label(text, x, y, "middle" if x == 0 else "start" if x > 0 else "end")

    return Radar(
        rings=[polygon([ring] * len(labels)) for ring in RINGS],
        solid=polygon([value / scale for value in solid]),
        dashed=polygon([value / scale for value in dashed]),
        labels=[label(index, text) for index, text in enumerate(labels)],
    )


class Chart(NamedTuple):
    radar: Radar
    spoken: list[str]  # each spoke, for a screen reader
    caption: str
