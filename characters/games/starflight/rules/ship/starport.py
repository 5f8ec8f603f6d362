"""Trade, refits and repairs. Each rests on the ship's being docked."""

from typing import Any

from characters.rules.figures import counted
from characters.rules.ledger import PlayRefusedError
from characters.rules.ship.ledger import ShipChange
from characters.rules.ship.sheet import ShipSheet, in_money
from .cargo import described, listed_lot, taken_out
from .damage import LAYERS, in_words, require_afloat, restorable
from .evaluation import points_of, worth


def _deal(sheet: ShipSheet, kind: str, text: str, purse: int, **effects: Any) -> ShipChange:
    require_afloat(sheet)
    if not sheet.is_docked:
        raise PlayRefusedError(f"The {sheet.name} is not docked at Starport.")
    return ShipChange(kind=kind, text=text, purse=purse, needs=("place",), **effects)


def sell(sheet: ShipSheet, key: str, volume: int | None) -> ShipChange:
    if key:
        lots = [taken_out(sheet, key, volume)]
    elif not (lots := [taken_out(sheet, each.key, None) for each in sheet.cargo if not each.is_fuel]):
        raise PlayRefusedError("The hold has nothing but fuel.")
    paid = sum(abs(worth(lot, sheet.catalogue)) for lot in lots)
    text = f"Sold {', '.join(map(described, lots))} for {in_money(paid)}"
    return _deal(sheet, "trade", text, paid, cargo=tuple(lots))


def buy(sheet: ShipSheet, key: str, volume: int) -> ShipChange:
    lot = listed_lot(sheet, key, volume)
    if not (cost := sheet.kinds[key].asking * volume // 100):
        raise PlayRefusedError(f"Starport does not sell {lot.name}.")
    return _deal(sheet, "trade", f"Bought {described(lot)} for {in_money(cost)}", -cost, cargo=(lot,))


def refit(sheet: ShipSheet, key: str, number: int) -> ShipChange:
    if not (part := sheet.parts.get(key)):
        raise PlayRefusedError("Choose a part from the list.")
    if not (new := next((each for each in part.classes if each.number == number), None)):
        raise PlayRefusedError("There is no such class." if number else "A ship always has an engine.")
    if new == (old := part.fitted):
        raise PlayRefusedError("That is how the ship is already fitted.")
    if not number:
        text = f"Sold the {old.label} {key} for {in_money(old.resale)}"
    else:
        text = f"Fitted {'' if key == 'armor' else 'a '}{new.label} {key} for {in_money(new.price)}"
        text += f", and sold the {old.label} for {in_money(old.resale)}" if old.number else ""
    # Damage stays through a refit, as far as the new part has points to lose.
    excess = key in LAYERS and sheet.counters[key].lost - points_of(key, number, sheet.catalogue)
    losses = {key: -excess} if excess > 0 else {}
    repairs = max(excess, 0) * sheet.repair_prices.get(key, 0)  # or selling wrecked armor would mend it free
    text += f", less {in_money(repairs)} for its damage" if repairs else ""
    return _deal(
        sheet,
        "refit",
        text,
        old.resale - new.price - repairs,
        classes={key: number - old.number},
        losses=losses,
    )


def fit_pods(sheet: ShipSheet, count: int) -> ShipChange:
    if not 0 <= count <= sheet.max_pods:
        raise PlayRefusedError(f"A ship carries from 0 to {sheet.max_pods} pods.")
    if not (more := count - sheet.pods):
        raise PlayRefusedError(f"The ship already has {counted(count, 'pods')}.")
    cost, verb = more * sheet.pod_price, "Bought" if more > 0 else "Sold"
    text = f"{verb} {counted(abs(more), 'cargo pods')} for {in_money(abs(cost))}"
    return _deal(sheet, "refit", text, -cost, pods=more)


def repair(sheet: ShipSheet, counter: str, amount: int | None) -> ShipChange:
    if counter not in sheet.repair_prices:
        raise PlayRefusedError("Starport repairs armor and hull.")
    restored, losses = restorable(sheet, counter, amount)
    cost = restored * sheet.repair_prices[counter]
    text = f"Repaired {in_words(counter, restored)} for {in_money(cost)}"
    return _deal(sheet, "repair", text, -cost, losses=losses)
