"""Vita Kits and rests. They are rules and not catalogue figures, so every stored catalogue has them."""

from characters.rules.goods import Remedy
from characters.rules.ledger import MAX_CHANGE, CounterChange
from characters.rules.play import DEAD
from ..build import Item
from ..entries import Treatment
from ..kit import counter_key
from ..sheet import Sheet
from .counters import condition, counters

VITA_KIT_HP = 20
MOST_COUNTERS = 10  # in one entry


def _vita_kits(sheet: Sheet) -> list[Item]:
    """One that was entered by hand is known by its name."""
    kit = sheet.played.build.equipment
    return [item for item in kit if item.key == "vita-kit" or item.name.casefold() == "vita kit"]


def vita_kit(sheet: Sheet) -> Remedy | None:
    if not (kits := _vita_kits(sheet)):
        return None
    rule = f"House rule: it heals {VITA_KIT_HP} HP, and is used up."
    return Remedy(kits[0].name, sum(each.quantity for each in kits), "hp", VITA_KIT_HP, rule)


def treatment(sheet: Sheet, patient: str = "", relief: CounterChange | None = None) -> Treatment:
    """On another `patient`, or with the `relief` that it gives its user."""
    kit = _vita_kits(sheet)[0]
    if relief:
        text = f"{relief.text} with a {kit.name}"
        return Treatment(item_id=kit.id, healed=-relief.losses["hp"], text=text)
    return Treatment(item_id=kit.id, text=f"Used a {kit.name} on {patient}")


def rest(sheet: Sheet, *, fully: bool) -> CounterChange | None:
    """Spare gear recovers too. The dead do not."""
    lost, now = sheet.draft.progress.losses, counters(sheet)
    labels = {key: each.label for key, each in now.items()}
    for item in sheet.played.build.equipment:
        labels.setdefault(counter_key(item), item.name)
    keys = [key for key in labels if lost[key] and (fully or key.startswith(("nhp", "shield.")))]
    if not keys or condition(now) == DEAD:
        return None
    restored = {key: min(lost[key], MAX_CHANGE) for key in keys[:MOST_COUNTERS]}
    shares = ", ".join(f"{labels[key]} +{amount}" for key, amount in restored.items())
    text = f"{'Recovered fully' if fully else 'Rested'}: {shares}"
    return CounterChange(losses={key: -amount for key, amount in restored.items()}, text=text)
