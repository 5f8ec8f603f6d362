"""From a ship's state to its figures."""

from characters.rules.figures import Figure, Term
from characters.rules.play import Counter
from characters.rules.ship.ledger import Lot, ShipState
from characters.rules.ship.sheet import (
    CargoKind,
    FigureWithUnit,
    HeldCargo,
    PartClass,
    ShipPart,
    ShipSheet,
    in_cubic_metres,
)
from .catalogue import CLASSES, FUEL, MAX_PODS, ShipCatalogue, minerals, ship_data

FIRST_YEAR, MONTHS, DAYS = 4620, 10, 30


def stardate(days: int) -> str:
    months, day = divmod(days, DAYS)
    years, month = divmod(months, MONTHS)
    return f"{day + 1:02}-{month + 1:02}-{FIRST_YEAR + years}"


def resale(price: int) -> int:
    """In whole MU: the price ÷ 1.05, rounded down to 100."""
    return price // 105 * 100


def fuel_rate(state: ShipState, listed: ShipCatalogue) -> int:
    return listed[f"engine.{state.classes['engine']}.fuel"].value


def points_of(part: str, number: int, listed: ShipCatalogue) -> int:
    own = listed["hull-armor"].value if part == "armor" else 0
    return own + (listed[f"{part}.{number}.points"].value if number else 0)


def worth(lot: Lot, listed: ShipCatalogue) -> int:
    if lot.value is not None:
        return lot.value
    price = listed.get(f"{lot.key}.price")  # an undo can bring back a mineral that is off the list
    return lot.volume * price.value if price else 0


def _part_class(key: str, number: int, listed: ShipCatalogue) -> PartClass:
    if not number:
        return PartClass(0, 0, 0, "")
    if key == "engine":
        effect = f"{in_cubic_metres(listed[f'engine.{number}.fuel'].value)} a coordinate"
    else:
        figure = "points" if key in ("shield", "armor") else "damage"
        effect = f"{listed[f'{key}.{number}.{figure}'].value:,} {figure}"
    price = listed[f"{key}.{number}.price"].value
    return PartClass(number, price * 100, resale(price) * 100, effect)


def _part(key: str, name: str, state: ShipState, listed: ShipCatalogue) -> ShipPart:
    classes = [_part_class(key, number, listed) for number in (0, *CLASSES)]
    return ShipPart(
        key, name, classes[state.classes.get(key, 0)], classes[1:] if key == "engine" else classes
    )


def _figures(state: ShipState, listed: ShipCatalogue) -> dict[str, Figure]:
    armor, engine = state.classes.get("armor", 0), state.classes["engine"]
    terms = [
        Term("Hull", 100),
        Term(f"Armor, 9 × class {armor}²", 9 * armor**2),
        Term(f"Pods, 10 × {state.pods}", 10 * state.pods),
        *(Term(key.title(), 5) for key in ("shield", "missile", "laser") if key in state.classes),
    ]
    mass = FigureWithUnit("Mass", [term for term in terms if term.value], unit="t")
    fuel, rate = max(state.volume_of(FUEL), 0), fuel_rate(state, listed)
    thrust = Term(f"500 × engine class {engine} ÷ {mass}, rounded down", 500 * engine // mass.value)
    reach = Term(f"{in_cubic_metres(fuel)} of fuel ÷ {in_cubic_metres(rate)} a coordinate", fuel // rate)
    return {
        "mass": mass,
        "acceleration": FigureWithUnit("Acceleration", [thrust], unit="G"),
        "range": FigureWithUnit("Range", [reach]),
    }


def _counters(state: ShipState, listed: ShipCatalogue) -> dict[str, Counter]:
    shield, armor = (points_of(key, state.classes.get(key, 0), listed) for key in ("shield", "armor"))
    return {
        "shield": Counter("shield", "Shield", shield, state.losses.get("shield", 0), "Recharge"),
        "armor": Counter("armor", "Armor", armor, state.losses.get("armor", 0), "Repair"),
        "hull": Counter("hull", "Hull %", 100, state.losses.get("hull", 0), "Repair"),
    }


def evaluate(state: ShipState, listed: ShipCatalogue) -> ShipSheet:
    data, figures, counters = ship_data(), _figures(state, listed), _counters(state, listed)
    cargo = [
        HeldCargo(key, lot.name, lot.volume, worth(lot, listed), key == FUEL, lot.value is not None)
        for key, lot in state.cargo.items()
    ]
    return ShipSheet(
        state=state,
        catalogue=listed,
        parts={key: _part(key, part["name"], state, listed) for key, part in data["parts"].items()},
        counters=counters,
        figures=figures,
        cargo=sorted(cargo, key=lambda each: (not each.is_fuel, -each.value, each.name)),
        kinds={
            key: CargoKind(
                key,
                name,
                listed[f"{key}.price"].value * 100,
                listed[f"{key}.asking"].value * 100,
                key == FUEL,
            )
            for key, name in minerals(listed).items()
        },
        max_pods=MAX_PODS,
        pod_price=listed["pod-price"].value * 100,
        pod_volume=listed["pod-volume"].value,
        capacity=listed["hold"].value + state.pods * listed["pod-volume"].value,
        fuel=state.volume_of(FUEL),
        range=figures["range"].value,
        repair_prices={key: listed[f"repair-{key}"].value * 100 for key in ("armor", "hull")},
        date=stardate(state.days),
        is_lost=not counters["hull"].current,
    )
