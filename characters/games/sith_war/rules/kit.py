"""The Sith War's gear in play, and its medpacs."""

from characters.rules.catalogue import offered
from characters.rules.goods import Remedy
from characters.rules.kit import Belonging
from characters.rules.ledger import CounterChange, Entry, PlayRefusedError
from characters.rules.plain_kit import PlainKit
from .build import Item
from .catalogue import MAX_CREDITS, Gear
from .entries import Handover, Parting, Purchase, Receipt, Treatment
from .equipment import Owned, free_lightsaber_row, is_owed_a_lightsaber, owned
from .sheet import Sheet
from .terms import LIGHTSABER

MEDPACS = ("medpac", "medpac-mastercraft-1")
MEDPAC_WOUNDS = 2
MEDPAC_EFFECT = f"restores {MEDPAC_WOUNDS} Wounds when used from Play"


class SithWarKit(PlainKit):
    currency = balance = "credits"
    purchase, parting, handover, receipt = Purchase, Parting, Handover, Receipt

    def described(self, sheet: Sheet, item: Item) -> Belonging:
        each = owned(sheet.career.draft, item)
        return Belonging(
            item.id,
            each.name,
            item.quantity,
            item.carried,
            item.price,
            item.price,
            MEDPAC_EFFECT if _is_medpac(each) else each.gear.effects,
            item.key,
            is_wearable=each.gear.kind == "armor",
        )

    def free_id(self, sheet: Sheet) -> str | None:
        return free_lightsaber_row(sheet.career)

    def stacks(self, sheet: Sheet, item: Item) -> bool:
        return owned(sheet.career.draft, item).gear.kind == "gear"

    def on_sale(self, sheet: Sheet) -> list[Gear]:
        return list(offered(sheet.career.draft.catalogue.equipment))

    def copy_of(self, gear: Gear) -> Item:
        return Item(key=gear.key, name=gear.name, price=gear.price, weight=gear.weight)

    def buy(self, sheet: Sheet, key: str) -> Entry:
        purchase = super().buy(sheet, key)
        if key == LIGHTSABER and is_owed_a_lightsaber(sheet.career):
            name = sheet.career.draft.catalogue.by_key("equipment")[key].name
            return purchase.model_copy(update={"credits": 0, "text": f"Took a Jedi's free {name}"})
        return purchase

    def purchase_of(self, item: Item, text: str) -> Purchase:
        if (cost := item.price * item.quantity) > MAX_CREDITS:
            raise PlayRefusedError(f"One purchase may cost at most {MAX_CREDITS:,} credits.")
        return Purchase(item=item, credits=cost, text=text)


def _is_medpac(each: Owned) -> bool:
    """One that was entered by hand is known by its name."""
    return each.gear.key in MEDPACS or each.name.casefold() == "medpac"


def _medpacs(sheet: Sheet) -> list[Owned]:
    """The cheapest first."""
    return sorted(filter(_is_medpac, sheet.kit), key=lambda each: each.gear.price)


def medpac(sheet: Sheet) -> Remedy | None:
    if not (packs := _medpacs(sheet)):
        return None
    rule = f"House rule: it restores {MEDPAC_WOUNDS} Wounds, and is used up."
    return Remedy("Medpac", sum(each.item.quantity for each in packs), "wounds", MEDPAC_WOUNDS, rule)


def treatment(sheet: Sheet, patient: str = "", relief: CounterChange | None = None) -> Treatment:
    """On another `patient`, or with the `relief` that it gives its user."""
    item_id = _medpacs(sheet)[0].item.id
    if relief:
        return Treatment(
            item_id=item_id, healed=-relief.losses["wounds"], text=f"{relief.text} with a Medpac"
        )
    return Treatment(item_id=item_id, text=f"Used a Medpac on {patient}")
