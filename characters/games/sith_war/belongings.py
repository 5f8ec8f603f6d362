"""Gear, and the Ship Option."""

from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple

from characters.builder.controls import Control, Option
from characters.builder.fields import LINE, SWITCH, AmountField, LineField, WholeField
from characters.builder.page import EntryForm
from characters.games.sith_war.page import CREDITS, SithWarPage
from characters.rules.catalogue import offered
from characters.rules.findings import Finding
from characters.rules.searching import has_words
from characters.rules.sith_war.build import MAX_QUANTITY, CoOwner, Item, Ship
from characters.rules.sith_war.catalogue import MAX_CREDITS, Gear
from characters.rules.sith_war.equipment import Owned, add_item, starting_kit
from characters.rules.sith_war.ship import ship_obstacle
from characters.rules.sith_war.terms import PLANS
from characters.writing import Edit

QUANTITY = WholeField(MAX_QUANTITY, 1, stride=1, empty=1)
KIND_TITLES = {"weapon": "Weapons", "armor": "Armor", "gear": "Gear"}
PLAN_HINTS = {
    "debt": "You owe the seller the balance, and must pay it off.",
    "sponsor": "An organization owns it and sends you on missions. No down payment is needed.",
    "enemy": "It is stolen, and someone is coming for it.",
    "wait": "You fly it only after a wait, and must pay it off.",
    "agreed": "A plan of your own. Write it under Terms.",
}


def aisles(stock: Iterable[Gear], search: str = "") -> dict[str, list[Gear]]:
    found: dict[str, list[Gear]] = {title: [] for title in KIND_TITLES.values()}
    for gear in offered(list(stock)):
        if has_words(f"{gear.name} {KIND_TITLES[gear.kind]} {gear.effects} {gear.description}", search):
            found[KIND_TITLES[gear.kind]].append(gear)
    return {title: listed for title, listed in found.items() if listed}


class ItemForm(EntryForm):
    name = LineField(label="Item name", required=True)
    price = WholeField(MAX_CREDITS, label="Price (credits)")
    weight = AmountField(label="Weight (kg)", required=False)


class KitRow(NamedTuple):
    owned: Owned
    quantity: Control
    switches: list[tuple[Control, str]]
    findings: list[Finding]
    remove_action: str


class EquipmentPage(SithWarPage):
    heading = "Buy your gear"
    intro = (
        "You have 5,000 credits, or 6,000 as a Scoundrel and 8,000 as a Noble. A Jedi's lightsaber is free."
    )

    def lay_out(self) -> None:
        self.kit = [self._row(each) for each in starting_kit(self.draft)]
        self.search = self.offer_search()
        for gear in offered(self.draft.catalogue.equipment):
            self.action(f"buy:{gear.key}", partial(self._buy, gear))
        self.aisles = aisles(self.draft.catalogue.equipment, self.search)
        self.owned_keys = {item.key for item in self.draft.build.equipment}
        self.item_form = self.entry(ItemForm(**self.posted("item")), self._add_by_hand)

    @property
    def tally(self) -> str:
        return f"{self.sheet.figures['credits'].value:,} credits"

    def _row(self, owned: Owned) -> KitRow:
        (item, gear), field = owned, owned.field
        labels = {"carried": "Worn" if gear.kind == "armor" else "Carried"}
        labels |= {"mastercraft": "Mastercraft"} if gear.kind == "weapon" else {}
        return KitRow(
            owned,
            self.attribute(f"{field}.quantity", f"{gear.name} quantity", QUANTITY, item),
            [
                (self.attribute(f"{field}.{name}", f"{gear.name} {label.lower()}", SWITCH, item), label)
                for name, label in labels.items()
            ],
            self.findings.get(field, []),
            self.removal("equipment", self.draft.build.equipment, item, gear.name),
        )

    def _buy(self, gear: Gear, _edit: Edit) -> None:
        add_item(self.draft, gear, self.new_id())

    def _add_by_hand(self, _edit: Edit, entered: dict[str, Any]) -> None:
        self.draft.build.equipment.append(
            Item(id=self.new_id(), **entered | {"weight": entered["weight"] or 0})
        )


class CoOwnerForm(EntryForm):
    name = LineField(label="Co-owner", required=True)
    payment = WholeField(MAX_CREDITS, label="Their down payment")


class ShipPage(SithWarPage):
    heading = "Take the Ship Option?"
    intro = (
        "Passage is easy to buy and ships are dear, so most characters skip this. It needs the GM's approval."
    )
    can_be_filled = False

    def lay_out(self) -> None:
        self.obstacle = ship_obstacle(self.sheet.career)
        if not (ship := self.draft.build.ship):
            self.take_action = "" if self.obstacle else self.action("take-ship", self._take)
            return
        self.drop_action = self.action("drop-ship", self._drop)
        self.particulars = [
            self.attribute("ship.name", "Ship and its condition", LINE, ship),
            self.attribute("ship.price", "Price (credits)", CREDITS, ship),
        ]
        plans = [Option(key, name, PLAN_HINTS[key]) for key, name in PLANS.items()]
        self.plan = self.choice("ship.plan", "Plan", plans, ship.plan, partial(setattr, ship, "plan"))
        self.sponsor = self.attribute("ship.sponsor", "Sponsoring organization", LINE, ship)
        self.terms = self.attribute("ship.terms", "Terms", LINE, ship)
        self.payment = self.attribute("ship.payment", "Your down payment", CREDITS, ship)
        self.co_owners = [
            (
                self.attribute(
                    f"ship.co_owners.{each.id}.payment", f"{each.name}'s down payment", CREDITS, each
                ),
                self.removal("co_owners", ship.co_owners, each, each.name),
                each.name,
            )
            for each in ship.co_owners
        ]
        self.co_owner_form = self.entry(
            CoOwnerForm(**self.posted("co-owner")), partial(self._add_owner, ship)
        )

    def _take(self, _edit: Edit) -> None:
        self.draft.build.ship = Ship()

    def _drop(self, _edit: Edit) -> str:
        self.draft.build.ship = None
        return "Gave up the ship"

    def _add_owner(self, ship: Ship, _edit: Edit, entered: dict[str, Any]) -> None:
        ship.co_owners.append(CoOwner(id=self.new_id(), **entered))
