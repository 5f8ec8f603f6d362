"""Credits, the kit, and what it weighs."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from characters.rules.figures import Figure, Term, counted
from characters.rules.findings import Finding, advice, error
from characters.rules.kit_entries import MOST_IN_A_STACK
from .build import Item
from .career import Career
from .catalogue import Gear
from .draft import Draft
from .feats import Feats
from .terms import LIGHTSABER, MASTERCRAFT_PRICE, TOP_LEVEL

BASE_CREDITS = 5000
# The most that each Strength carries as a light, a medium and a heavy load, in kg.
LOADS = {
    6: (10, 20, 30),
    7: (11.5, 23, 35),
    8: (13, 26.5, 40),
    9: (15, 30, 45),
    10: (16.5, 33, 50),
    11: (19, 38, 57.5),
    12: (21.5, 43, 65),
    13: (25, 50, 75),
    14: (29, 58, 87.5),
    15: (33, 66.5, 100),
    16: (38, 76.5, 115),
    17: (43, 86.5, 130),
    18: (50, 100, 150),
    19: (58, 116.5, 175),
    20: (66.5, 133, 200),
    21: (76.5, 153, 230),
    22: (86.5, 173, 260),
    23: (100, 200, 300),
}


class Owned(NamedTuple):
    item: Item
    gear: Gear

    @property
    def is_mastercraft(self) -> bool:
        return self.item.mastercraft and self.gear.kind == "weapon"

    @property
    def name(self) -> str:
        return f"{self.gear.name}, mastercraft" if self.is_mastercraft else self.gear.name

    @property
    def cost(self) -> int:
        return self.gear.price * self.item.quantity * (MASTERCRAFT_PRICE if self.is_mastercraft else 1)

    @property
    def weight(self) -> Decimal:
        return self.gear.weight * self.item.quantity

    @property
    def field(self) -> str:
        return f"equipment.{self.item.id}"


class Load(NamedTuple):
    carried: Decimal
    limits: list[float]

    @property
    def name(self) -> str:
        fitting = zip(("light", "medium", "heavy"), self.limits, strict=True)
        return next((name for name, most in fitting if self.carried <= most), "too heavy")


def owned(draft: Draft, item: Item) -> Owned:
    listed = draft.catalogue.by_key("equipment").get(item.key or "")
    name = item.name or str(item.key)
    return Owned(item, listed or Gear(key="written-in", name=name, price=item.price, weight=item.weight))


def starting_kit(draft: Draft) -> list[Owned]:
    return [owned(draft, item) for item in draft.build.equipment]


def kit_of(draft: Draft) -> list[Owned]:
    """As played."""
    return [owned(draft, item) for item in draft.progress.equipment] if draft.ledger else starting_kit(draft)


def free_lightsaber_row(career: Career) -> str | None:
    """The id of the build's row that holds it."""
    build = career.build
    is_free = career.jedi_level(build.starting_level if build.lightsaber_paid else TOP_LEVEL)
    return next((item.id for item in build.equipment if is_free and item.key == LIGHTSABER), None)


def is_owed_a_lightsaber(career: Career) -> bool:
    """Parting with one earns no other."""
    had = (*career.build.equipment, *career.draft.progress.bought)
    return bool(career.jedi_level()) and all(item.key != LIGHTSABER for item in had)


def worn(kit: list[Owned]) -> list[Owned]:
    """Of several, the last is the one that counts."""
    return [each for each in kit if each.gear.kind == "armor" and each.item.carried]


def add_item(draft: Draft, gear: Gear, row_id: str = "") -> None:
    """One more. A second suit of armor comes as a spare."""
    for item in draft.build.equipment:
        if item.key == gear.key and not item.mastercraft and item.quantity < MOST_IN_A_STACK:
            item.quantity += 1
            return
    draft.build.lightsaber_paid &= gear.key != LIGHTSABER
    is_spare = gear.kind == "armor" and bool(worn(starting_kit(draft)))
    draft.build.equipment.append(Item(id=row_id, key=gear.key, carried=not is_spare))


def starting_credits(career: Career) -> Figure:
    classes = [each for each, _ in career.classes(career.build.starting_level)]
    terms = [Term("Everyone", BASE_CREDITS)]
    if (best := max(classes, key=lambda each: each.credits, default=None)) and best.credits != BASE_CREDITS:
        terms.append(Term(best.name, best.credits - BASE_CREDITS))
    return Figure("Starting credits", terms)


def is_lightsaber_free(career: Career) -> bool:
    return bool(career.jedi_level(career.build.starting_level if career.build.lightsaber_paid else TOP_LEVEL))


def credits_left(career: Career) -> Figure:
    """As built, without the ledger."""
    kit, ship = starting_kit(career.draft), career.build.ship
    saber = next((each.gear for each in kit if each.gear.key == LIGHTSABER), None)
    terms = [
        Term("Starting credits", starting_credits(career).value),
        Term("Gear", -sum(each.cost for each in kit)),
        Term("A Jedi's free lightsaber", saber.price if saber and is_lightsaber_free(career) else 0),
        Term("Ship down payment", -ship.payment if ship else 0),
    ]
    return Figure("Credits", [term for term in terms if term.value], abbreviation="Credits")


def _limits(strength: int) -> list[float]:
    """Beyond the table, five points of Strength double the load, as they do within it."""
    if strength in LOADS:
        return list(LOADS[strength])
    step, factor = (5, 0.5) if strength < min(LOADS) else (-5, 2)
    return [most * factor for most in _limits(strength + step)]


def load_of(career: Career, kit: list[Owned]) -> Load:
    share = 0.75 if career.species and career.species.size == "small" else 1
    carried = sum((each.weight for each in kit if each.item.carried), Decimal(0))
    return Load(carried, [most * share for most in _limits(career.score("strength").value)])


def can_wear(feats: Feats, armor: Gear) -> bool:
    return feats.has(f"armor-proficiency-{armor.armor_class}")


def check_equipment(feats: Feats, credits: Figure) -> Iterator[Finding]:
    """`credits` are as played, where an award can pay off what creation overspent."""
    career, kit = feats.career, starting_kit(feats.career.draft)
    if (left := credits_left(career).value) < 0 and credits.value < 0:
        yield error(
            "overspent", f"You have spent {counted(-left, 'credits')} more than you have.", "equipment", "kit"
        )
    if len(suits := worn(kit)) > 1:
        yield error("two-armors", "Only one suit of armor can be worn.", "equipment", suits[-1].field)
    kit = kit_of(career.draft)
    suits = worn(kit)
    for each in kit:
        is_untrained = each.gear.kind == "weapon" and not feats.is_proficient(each.gear)
        if is_untrained or (each in suits and not can_wear(feats, each.gear)):
            message = f"You lack the proficiency for {each.gear.name}."
            yield advice("not-proficient", message, "equipment", each.field)
    if is_owed_a_lightsaber(career):
        yield advice(
            "free-lightsaber", "A Jedi's first lightsaber is free, and still in the shop.", "equipment", "kit"
        )
    if (load := load_of(career, kit)).carried > load.limits[-1]:
        message = (
            f"You carry {load.carried:.1f} kg, and can manage {load.limits[-1]:g}. Leave something behind."
        )
        yield advice("overloaded", message, "equipment", "kit")
