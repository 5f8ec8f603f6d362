"""Shield, armor and hull."""

from characters.rules.figures import counted
from characters.rules.ledger import PlayRefusedError
from characters.rules.ship.ledger import ShipChange
from characters.rules.ship.sheet import ShipSheet

POINTS_A_PERCENT = 10
LAYERS = ("shield", "armor")
HIT, IN_FULL = "hit", 0  # an attempt is a hit or a counter to mend, and an amount


def require_afloat(sheet: ShipSheet) -> None:
    if sheet.is_lost:
        raise PlayRefusedError(f"The {sheet.name} is lost.")


def in_words(counter: str, amount: int) -> str:
    return f"{amount}% of hull" if counter == "hull" else f"{counted(amount, 'points')} of {counter}"


def damage(sheet: ShipSheet, amount: int) -> ShipChange:
    require_afloat(sheet)
    return _hit(sheet, amount)


def _hit(sheet: ShipSheet, amount: int) -> ShipChange:
    left, losses = amount, {}
    for key in LAYERS:
        losses[key] = min(left, sheet.counters[key].current)
        left -= losses[key]
    hull = sheet.counters["hull"].current
    losses["hull"] = min(left // POINTS_A_PERCENT, hull)
    losses = {key: lost for key, lost in losses.items() if lost}
    text = (
        f"Took {amount:,} damage, losing {', '.join(in_words(*each) for each in losses.items()) or 'nothing'}"
    )
    if losses.get("hull") == hull:
        text += ", and was lost"
    # A hit that only the shield felt is forgotten once it recharges.
    kind = "damage" if losses.keys() - {"shield"} else "glancing hit"
    return ShipChange(kind=kind, text=text, losses=losses, needs=(*LAYERS, "losses"), attempt=(HIT, amount))


def restorable(sheet: ShipSheet, key: str, amount: int | None) -> tuple[int, dict[str, int]]:
    """The points that come back, and the change in losses. These differ if a GM has lowered the maximum."""
    counter = sheet.counters.get(key)
    if not (counter and (missing := counter.maximum - counter.current)):
        raise PlayRefusedError("That is not damaged.")
    restored = min(amount or missing, missing)
    return restored, {key: missing - restored - counter.lost}


def mend(sheet: ShipSheet, counter: str, amount: int) -> ShipChange:
    restored, losses = restorable(sheet, counter, amount)
    verb = "Recharged" if counter == "shield" else "Repaired"
    text = f"{verb} {f'the {counter}' if amount == IN_FULL else in_words(counter, restored)}"
    return ShipChange(kind="mending", text=text, losses=losses, attempt=(counter, amount))


def recharge(sheet: ShipSheet) -> ShipChange | None:
    return None if sheet.is_lost or not _is_damaged(sheet, "shield") else mend(sheet, "shield", IN_FULL)


def land(sheet: ShipSheet, attempt: tuple[str, int]) -> ShipChange:
    key, amount = attempt
    if key == HIT:
        return _hit(sheet, amount)
    if _is_damaged(sheet, key):
        return mend(sheet, key, amount)
    return ShipChange(kind="mending", text=f"Found the {key} whole", needs=("losses",), attempt=attempt)


def _is_damaged(sheet: ShipSheet, key: str) -> bool:
    return sheet.counters[key].current < sheet.counters[key].maximum
