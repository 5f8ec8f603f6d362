"""The Ship Option."""

from functools import partial
from typing import Any

from characters.builder.controls import Option
from characters.builder.page import EntryForm
from characters.rules.limits import Limits
from characters.services.revisions import Edit
from characters.web.fields import LINE, LineField, WholeField
from ..rules.build import CoOwner, FinancedShip
from ..rules.catalogue import MAX_CREDITS
from ..rules.draft import Draft
from ..rules.sheet import Sheet
from ..rules.ship import ship_obstacle
from ..rules.terms import PLANS
from .page import CREDITS, SithWarPage

PLAN_HINTS = {
    "debt": "You owe the seller the balance, and must pay it off.",
    "sponsor": "An organization owns it and sends you on missions. No down payment is needed.",
    "enemy": "It is stolen, and someone is coming for it.",
    "wait": "You fly it only after a wait, and must pay it off.",
    "agreed": "A plan of your own. Write it under Terms.",
}


class CoOwnerForm(EntryForm):
    name = LineField(label="Co-owner", required=True)
    payment = WholeField(MAX_CREDITS, label="Their down payment")


class ShipPage(SithWarPage):
    heading = "Take the Ship Option?"
    intro = (
        "Passage is easy to buy and ships are dear, so most characters skip this. It needs the GM's approval."
    )
    can_be_filled = False

    @classmethod
    def has_choice(cls, draft: Draft, sheet: Sheet, limits: Limits) -> bool:
        return bool(draft.build.ship) or not ship_obstacle(sheet.career)

    def build_form(self) -> None:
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
        self.draft.build.ship = FinancedShip()

    def _drop(self, _edit: Edit) -> str:
        self.draft.build.ship = None
        return "Gave up the ship"

    def _add_owner(self, ship: FinancedShip, _edit: Edit, entered: dict[str, Any]) -> None:
        ship.co_owners.append(CoOwner(id=self.new_id(), **entered))
