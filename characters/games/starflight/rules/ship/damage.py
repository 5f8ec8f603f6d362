"""Shield, armor and hull."""

from characters.rules.figures import counted
from characters.rules.ledger import PlayRefusedError
from characters.rules.ship.ledger import ShipChange
from characters.rules.ship.sheet import ShipSheet

POINTS_A_PERCENT = 10
LAYERS = ("shield", "armor")


def require_afloat(sheet: ShipSheet) -> None:
    if sheet.is_lost:
        raise PlayRefusedError(f"The {sheet.name} is lost.")


def in_words(counter: str, amount: int) -> str:
    return f"{amount}% of hull" if counter == "hull" else f"{counted(amount, 'points')} of {counter}"


def damage(sheet: ShipSheet, amount: int) -> ShipChange:
    require_afloat(sheet)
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
    return ShipChange(kind=kind, text=text, losses=losses, needs=(*LAYERS, "losses"))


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
    return ShipChange(kind="mending", text=f"{verb} {in_words(counter, restored)}", losses=losses)


def recharge(sheet: ShipSheet) -> ShipChange | None:
    if sheet.is_lost or not (lost := sheet.counters["shield"].lost):
        return None
    return ShipChange(kind="mending", text="Recharged the shield", losses={"shield": -lost})
