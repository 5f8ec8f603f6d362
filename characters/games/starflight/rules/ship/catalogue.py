"""The ship's parts, cargo and prices. They are in no rulebook, so changing them moves no character."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from characters.rules.comparison import digest_of
from characters.rules.data_files import load_toml
from characters.rules.ledger import PlayRefusedError
from characters.rules.ship.ledger import ShipState
from characters.rules.ship.sheet import HouseFigures, ListedFigure

FUEL = "endurium"
CLASSES = range(1, 6)
MAX_PODS = 16
MAX_MINERALS = 100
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
        yield from _mineral(name.lower(), name, price, data["for-sale"].get(name, 0), "game")


def _mineral(key: str, name: str, price: int, asking: int, origin: str) -> Iterator[ListedFigure]:
    yield ListedFigure(f"{key}.price", CARGO, name, "Starport pays", price, origin)
    yield ListedFigure(f"{key}.asking", CARGO, name, "Sells at", asking, origin)


@cache
def _built_in() -> dict[str, ListedFigure]:
    return {each.key: each for each in _listed()}


def _added(changed: HouseFigures) -> dict[str, str]:
    """The names of the GM's own minerals, by key."""
    return {key.removesuffix(".name"): name for key, name in changed.items() if isinstance(name, str)}


def catalogue(changed: HouseFigures) -> dict[str, ListedFigure]:
    listed = _built_in() | {
        each.key: each for key, name in _added(changed).items() for each in _mineral(key, name, 0, 0, "house")
    }
    return listed | {
        key: listed[key]._replace(value=int(value), origin="house")
        for key, value in changed.items()
        if key in listed and value != listed[key].value
    }


def minerals(listed: ShipCatalogue) -> dict[str, str]:
    """Their names by key, in alphabetical order."""
    names = {key.partition(".")[0]: each.row for key, each in listed.items() if each.section == CARGO}
    return dict(sorted(names.items(), key=lambda pair: pair[1].casefold()))


def with_figures(changed: HouseFigures, values: Mapping[str, int | None], state: ShipState) -> HouseFigures:
    names: dict[str, int | str] = {}
    for key, name in _added(changed).items():
        if values.get(f"{key}.price", 0) is not None:
            names[f"{key}.name"] = name
        elif key in state.cargo:
            raise PlayRefusedError(f"{name} stays on the list while the hold has some.")
    unchanged = catalogue(names)
    return names | {
        key: value
        for key, value in {**changed, **values}.items()
        if key in unchanged and value is not None and value != unchanged[key].value
    }


def with_mineral(changed: HouseFigures, name: str, price: int, asking: int) -> HouseFigures:
    listed = minerals(catalogue(changed))
    if name.casefold() in map(str.casefold, listed.values()):
        raise PlayRefusedError(f"{name} is on the list already.")
    if len(listed) >= MAX_MINERALS:
        raise PlayRefusedError(f"The list takes at most {MAX_MINERALS} minerals.")
    key = f"house-{digest_of([name.casefold()])}"  # the same again if it is taken off and put back
    return {**changed, f"{key}.name": name, f"{key}.price": price, f"{key}.asking": asking}
