"""Journeys, docking and launching."""

from math import isqrt

from characters.rules.figures import counted
from characters.rules.ledger import PlayRefusedError
from characters.rules.ship.interface import Journey
from characters.rules.ship.ledger import Position, ShipChange, Whereabouts
from characters.rules.ship.sheet import ShipSheet, in_cubic_metres
from .cargo import listed_lot
from .catalogue import FUEL, ShipCatalogue
from .damage import require_afloat
from .evaluation import fuel_rate


def port(listed: ShipCatalogue) -> Position:
    return listed["port-x"].value, listed["port-y"].value


def distance_between(start: Position, end: Position) -> int:
    """Rounded up."""
    square = (end[0] - start[0]) ** 2 + (end[1] - start[1]) ** 2
    return isqrt(square - 1) + 1 if square else 0


def dock(sheet: ShipSheet, *, docked: bool) -> ShipChange:
    require_afloat(sheet)
    if docked == sheet.is_docked:
        raise PlayRefusedError(f"The {sheet.name} has already {'docked' if docked else 'launched'}.")
    place = Whereabouts(is_docked=docked, position=port(sheet.catalogue))
    text = "Docked at Starport" if docked else "Launched from Starport"
    return ShipChange(kind="docking", text=text, place=(sheet.state.place, place))


def travel(sheet: ShipSheet, journey: Journey) -> ShipChange:
    require_afloat(sheet)
    here, home = sheet.state.place, port(sheet.catalogue)
    end, distance = home if journey.docks else journey.end, journey.distance
    if distance is None:
        if (start := journey.start or here.position) and end:
            distance = distance_between(start, end)
        elif journey.docks:
            distance = here.way_back
        else:
            raise PlayRefusedError("Enter a distance, or where the journey starts and ends.")
    if not (distance or journey.days):
        raise PlayRefusedError("That journey covers no distance and takes no time.")
    end = end or (None if distance else here.position)
    if (burned := distance * fuel_rate(sheet.state, sheet.catalogue)) > sheet.fuel:
        raise PlayRefusedError(
            f"Flying {counted(distance, 'coordinates')} burns {in_cubic_metres(burned)} of Endurium. "
            f"The ship has {in_cubic_metres(sheet.fuel)}, for a range of {sheet.range:,}."
        )
    way_back = distance_between(end, home) if end else here.way_back + distance
    is_docked = journey.docks or (here.is_docked and not (distance or way_back))
    goal = "Starport" if journey.docks else journey.destination or (end and f"{end[0]}, {end[1]}")
    days = counted(journey.days, "days")
    flight = f"Flew {counted(distance, 'coordinates')}{f' to {goal}' if goal else ''}"
    flight += f"{f' in {days}' if journey.days else ''}, burning {in_cubic_metres(burned)} of Endurium"
    return ShipChange(
        kind="journey",
        text=flight if distance else f"Waited {days}",
        place=(here, Whereabouts(is_docked=is_docked, position=end, way_back=way_back)),
        cargo=(listed_lot(sheet, FUEL, -burned),) if burned else (),
        days=journey.days,
        needs=("engine",),
    )
