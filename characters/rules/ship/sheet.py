"""A ship, evaluated. Money and volumes are counted in hundredths."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from characters.rules.figures import Figure
from characters.rules.play import Counter
from characters.rules.ship.ledger import ShipState


def in_units(hundredths: int) -> str:
    """Such as “18.4” or “1,000”."""
    return f"{Decimal(hundredths).scaleb(-2):,}".rstrip("0").removesuffix(".")


def in_cubic_metres(hundredths: int) -> str:
    return f"{in_units(hundredths)} m³"


def in_money(hundredths: int) -> str:
    return f"{Decimal(hundredths).scaleb(-2):,}".removesuffix(".00") + " MU"


MAX_FIGURE = 1_000_000

# A GM's changes to the catalogue, by key: figures, and the names of the minerals that they have added.
HouseFigures = Mapping[str, int | str]


class ListedFigure(NamedTuple):
    """One number of the ship's catalogue, which a GM can change."""

    key: str
    section: str
    row: str
    column: str
    value: int
    origin: str
    least: int = 0
    most: int = MAX_FIGURE
    in_hundredths: bool = False

    @property
    def shown(self) -> str:
        return in_units(self.value) if self.in_hundredths else f"{self.value:,}"


@dataclass(slots=True)
class FigureWithUnit(Figure):
    unit: str = ""

    def __str__(self) -> str:
        return f"{self.value:,} {self.unit}".strip()


class PartClass(NamedTuple):
    number: int  # 0 is none
    price: int
    resale: int
    effect: str  # such as “500 points”

    @property
    def label(self) -> str:
        return f"Class {self.number}" if self.number else "None"


class ShipPart(NamedTuple):
    key: str
    name: str
    fitted: PartClass
    classes: list[PartClass]  # all that it could be


class CargoKind(NamedTuple):
    key: str
    name: str
    price: int  # what the port pays for a cubic metre
    asking: int  # and what it charges, or 0 if it sells none
    is_fuel: bool


class HeldCargo(NamedTuple):
    key: str
    name: str
    volume: int
    value: int
    is_fuel: bool
    is_written_in: bool


@dataclass(frozen=True)
class ShipSheet:
    state: ShipState
    catalogue: Mapping[str, ListedFigure]
    parts: Mapping[str, ShipPart]
    counters: Mapping[str, Counter]
    figures: Mapping[str, Figure]
    cargo: list[HeldCargo]  # fuel first, and then the most valuable
    kinds: Mapping[str, CargoKind]
    max_pods: int
    pod_price: int
    pod_volume: int
    capacity: int
    fuel: int
    range: int
    repair_prices: Mapping[str, int]  # of a point, by counter
    date: str
    is_lost: bool

    @property
    def name(self) -> str:
        return self.state.name

    @property
    def purse(self) -> int:
        return self.state.purse

    @property
    def pods(self) -> int:
        return self.state.pods

    @property
    def is_docked(self) -> bool:
        return self.state.place.is_docked

    @property
    def load(self) -> int:
        return sum(each.volume for each in self.cargo)

    @property
    def room(self) -> int:
        return max(self.capacity - self.load, 0)

    @property
    def for_sale(self) -> list[CargoKind]:
        """Fuel first."""
        return sorted(
            (each for each in self.kinds.values() if each.asking), key=lambda each: not each.is_fuel
        )

    @property
    def repairs(self) -> list[tuple[Counter, int]]:
        """What the port could mend, with the price of a point."""
        return [
            (self.counters[key], price)
            for key, price in self.repair_prices.items()
            if self.counters[key].lost
        ]

    @property
    def whereabouts(self) -> str:
        if self.is_lost:
            return "Lost"
        if self.is_docked:
            return "Docked at Starport"
        position = self.state.place.position
        return f"In space at {position[0]}, {position[1]}" if position else "In space"

    @property
    def warning(self) -> str:
        if self.range >= (way_back := self.state.place.way_back):
            return ""
        return (
            f"Too little fuel to come back: Starport is {way_back:,} away, and the range is {self.range:,}."
        )

    def readings(self) -> dict[str, str]:
        """All that an act can move besides the cargo, by label."""
        return {
            "Purse": in_money(self.purse),
            "Hold": f"{in_units(self.load)} of {in_cubic_metres(self.capacity)}",
            **{f"{each.name} class": str(each.fitted.number or "None") for each in self.parts.values()},
            "Cargo pods": str(self.pods),
            **{
                each.label: f"{each.current:,} of {each.maximum:,}" if each.maximum else "None"
                for each in self.counters.values()
            },
            **{each.label: str(each) for each in self.figures.values()},
            "Place": self.whereabouts,
            "Stardate": self.date,
        }

    def differences(self, after: "ShipSheet") -> list[tuple[str, str, str]]:
        """Each a label, and its reading before and after."""
        new = after.readings()
        purse, hold, *rest = [(label, was, new[label]) for label, was in self.readings().items()]
        cargo = [
            (each.name, _held(self, key), _held(after, key))
            for key, each in {each.key: each for each in (*self.cargo, *after.cargo)}.items()
        ]
        return [(label, was, now) for label, was, now in (purse, hold, *cargo, *rest) if was != now]


def _held(sheet: ShipSheet, key: str) -> str:
    return in_cubic_metres(volume) if (volume := sheet.state.volume_of(key)) else "None"
