"""The Ship Option."""

from collections.abc import Iterator
from typing import NamedTuple

from characters.rules.figures import Figure, Term, counted
from characters.rules.findings import Finding, advice, error
from .build import FinancedShip
from .career import Career
from .draft import Draft
from .terms import PLANS

USUAL_PERCENT_DOWN = 20
PAID_OFF = ("debt", "wait")


class Deal(NamedTuple):
    ship: FinancedShip
    down: Figure
    balance: Figure

    @property
    def plan(self) -> str:
        return PLANS[self.ship.plan]

    @property
    def must_be_paid_off(self) -> bool:
        return self.ship.plan in PAID_OFF

    @property
    def usual_down(self) -> int:
        return -(-self.ship.price * USUAL_PERCENT_DOWN // 100)

    def __str__(self) -> str:
        ship = self.ship
        shares = ", ".join(f"{label} {value:,}" for label, value in self.down.terms)
        plan = f"{self.plan} ({ship.sponsor})" if ship.plan == "sponsor" and ship.sponsor else self.plan
        return (
            f"{ship.name or 'An unnamed ship'} at {counted(ship.price, 'credits')}. Plan: {plan}. "
            f"{self.down.value:,} down ({shares}), leaving {self.balance.value:,}"
            f"{' to pay off' * self.must_be_paid_off}.{f' Terms: {ship.terms}' if ship.terms else ''}"
        )


def deal_of(draft: Draft) -> Deal | None:
    if not (ship := draft.build.ship):
        return None
    shares = [Term("own share", ship.payment), *(Term(each.name, each.payment) for each in ship.co_owners)]
    down = Figure("Down payment", shares)
    paid = draft.progress.paid_on_ship
    terms = [Term("Price", ship.price), Term("Down payment", -down.value)]
    return Deal(ship, down, Figure("Ship balance", terms + [Term("Paid in play", -paid)] * bool(paid)))


def ship_obstacle(career: Career) -> str:
    if not career.draft.restrictions.ship_option:
        return "The GM does not allow the Ship Option."
    is_in_the_order = career.jedi_level() and not career.build.dark_side
    return "A member of the Jedi Order cannot take the Ship Option." if is_in_the_order else ""


def check_ship(career: Career) -> Iterator[Finding]:
    if not (deal := deal_of(career.draft)):
        return
    ship, down = deal.ship, deal.down.value
    if obstacle := ship_obstacle(career):
        yield error("ship-barred", obstacle, "ship", "ship")
    if not ship.name:
        yield error("ship-unnamed", "Say which ship it is.", "ship", "ship.name")
    if not ship.price:
        yield error("ship-unpriced", "Give the ship's price.", "ship", "ship.price")
    elif down > ship.price:
        yield error("ship-overpaid", "The down payments come to more than the price.", "ship", "ship.payment")
    if ship.plan == "sponsor":
        if not ship.sponsor:
            yield error(
                "ship-sponsor", "Name the organization that sponsors the ship.", "ship", "ship.sponsor"
            )
    elif down < deal.usual_down:
        paid = counted(down, "credits")
        message = f"{paid} down is under the usual {USUAL_PERCENT_DOWN}%, or {deal.usual_down:,}."
        yield advice("ship-low-payment", message, "ship", "ship.payment")
    message = f"The Ship Option needs the GM's approval: {ship.name or 'an unnamed ship'}."
    yield advice("ship-option", message, "ship", "ship", needs_consent=True)
