"""The ship's parts, cargo and prices. They are in no rulebook, so changing them moves no character."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from characters.rules.data_files import load_toml
from characters.rules.ship.sheet import ListedFigure

FUEL = "endurium"
CLASSES = range(1, 6)
MAX_PODS = 16
CARGO = "Cargo, in MU for a m³. At 0, Starport sells none"
PART_FIGURES = {
    "price": "price, MU",
    "fuel": "fuel for each coordinate, m³",
    "points": "points",
    "damage": "damage",
}

ShipCatalogue = Mapping[str, ListedFigure]


@cache
def ship_data() -> dict[str, Any]:
    return load_toml(__name__, "ship")


def _listed() -> Iterator[ListedFigure]:
    data = ship_data()
    for key, part in data["parts"].items():
        for figure, label in PART_FIGURES.items():
            for number, value in enumerate(part.get(figure, ()), 1):
                is_fuel, row = figure == "fuel", f"{part['name']} {label}"
                listed = ListedFigure(
                    f"{key}.{number}.{figure}", "Parts", row, f"Class {number}", value, "game"
                )
                yield listed._replace(least=int(is_fuel), in_hundredths=is_fuel)
    for key, each in data["general"].items():
        listed = ListedFigure(
            key, "Hull and port", each["name"], "Value", each["value"], each.get("origin", "game")
        )
        yield listed._replace(in_hundredths=each.get("in_hundredths", False))
    for name, price in data["cargo"].items():
        key, asking = name.lower(), data["for-sale"].get(name, 0)
        yield ListedFigure(f"{key}.price", CARGO, name, "Starport pays", price, "game")
        yield ListedFigure(f"{key}.asking", CARGO, name, "Sells at", asking, "game")


@cache
def _built_in() -> dict[str, ListedFigure]:
    return {each.key: each for each in _listed()}


def catalogue(changed: Mapping[str, int]) -> dict[str, ListedFigure]:
    listed = _built_in()
    return listed | {
        key: listed[key]._replace(value=value, origin="house")
        for key, value in changed.items()
        if key in listed and value != listed[key].value
    }
