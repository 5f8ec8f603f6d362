"""What comes aboard and goes overboard."""

from characters.rules.ledger import PlayRefusedError
from characters.rules.ship.ledger import Lot, ShipChange
from characters.rules.ship.sheet import ShipSheet, in_cubic_metres, in_money


def described(lot: Lot) -> str:
    volume = in_cubic_metres(abs(lot.volume))
    return f"{volume} of {lot.name}" if lot.value is None else f"{lot.name} ({volume})"


def listed_lot(sheet: ShipSheet, key: str, volume: int) -> Lot:
    if key not in sheet.kinds:
        raise PlayRefusedError("Choose a mineral from the list.")
    return Lot(key=key, name=sheet.kinds[key].name, volume=volume)


def taken_out(sheet: ShipSheet, key: str, volume: int | None) -> Lot:
    if not (lot := sheet.state.cargo.get(key)):
        raise PlayRefusedError("That is no longer in the hold.")
    if lot.value is not None and volume not in (None, lot.volume):
        raise PlayRefusedError(f"{described(lot)} cannot be divided.")
    return lot.model_copy(update={"volume": -(volume or lot.volume)})


def find(sheet: ShipSheet, key: str, volume: int) -> ShipChange:
    lot = listed_lot(sheet, key, volume)
    return ShipChange(kind="find", text=f"Loaded {described(lot)}", cargo=(lot,))


def write_in(key: str, name: str, volume: int, value: int) -> ShipChange:
    lot = Lot(key=key, name=name, volume=volume, value=value)
    return ShipChange(kind="find", text=f"Loaded {described(lot)}, worth {in_money(value)}", cargo=(lot,))


def jettison(sheet: ShipSheet, key: str, volume: int | None) -> ShipChange:
    lot = taken_out(sheet, key, volume)
    return ShipChange(kind="jettison", text=f"Jettisoned {described(lot)}", cargo=(lot,))
