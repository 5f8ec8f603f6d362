"""What a game with a ship supplies. An act returns its change, or raises PlayRefusedError."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from characters.rules.goods import Goods
from characters.rules.ledger import PlayRefusedError
from characters.rules.ship.ledger import Position, ShipChange, ShipState, Stowed
from characters.rules.ship.sheet import (
    HouseFigures,
    ListedFigure,
    ShipSheet,
    in_cubic_metres,
    in_money,
    in_units,
)

MAX_ROWS = 200  # in the hold, and in the locker


class Journey(NamedTuple):
    """It has a distance, or else two positions."""

    days: int
    distance: int | None = None
    start: Position | None = None
    end: Position | None = None
    destination: str = ""
    docks: bool = False


class ShipRules(ABC):
    name_prefix: str

    @abstractmethod
    def catalogue(self, changed: HouseFigures) -> dict[str, ListedFigure]: ...

    @abstractmethod
    def with_figures(
        self, changed: HouseFigures, values: Mapping[str, int | None], state: ShipState
    ) -> HouseFigures:
        """None brings a built-in figure back. As the price of a GM's mineral, it takes that off the list."""

    @abstractmethod
    def with_mineral(self, changed: HouseFigures, name: str, price: int, asking: int) -> HouseFigures:
        """What the port pays and charges for a cubic metre are in whole MU, as in the catalogue."""

    @abstractmethod
    def evaluate(self, state: ShipState, listed: Mapping[str, ListedFigure]) -> ShipSheet: ...

    @abstractmethod
    def commission(self, name: str, catalogue: Mapping[str, ListedFigure]) -> ShipChange: ...

    @abstractmethod
    def rename(self, sheet: ShipSheet, name: str) -> ShipChange: ...

    @abstractmethod
    def damage(self, sheet: ShipSheet, amount: int) -> ShipChange: ...

    @abstractmethod
    def mend(self, sheet: ShipSheet, counter: str, amount: int) -> ShipChange:
        """By the crew's own work, which costs nothing."""

    @abstractmethod
    def recharge(self, sheet: ShipSheet) -> ShipChange | None:
        """What comes back after a fight, if anything."""

    @abstractmethod
    def land(self, sheet: ShipSheet, attempt: tuple[str, int]) -> ShipChange:
        """What a change's `attempt` does to this ship, which may be nothing."""

    @abstractmethod
    def find(self, sheet: ShipSheet, key: str, volume: int) -> ShipChange: ...

    @abstractmethod
    def write_in(self, key: str, name: str, volume: int, value: int) -> ShipChange: ...

    @abstractmethod
    def jettison(self, sheet: ShipSheet, key: str, volume: int | None) -> ShipChange:
        """With no volume, all of it."""

    @abstractmethod
    def sell(self, sheet: ShipSheet, key: str, volume: int | None) -> ShipChange:
        """With no volume, all of it. With no key, all but the fuel."""

    @abstractmethod
    def buy(self, sheet: ShipSheet, key: str, volume: int) -> ShipChange: ...

    @abstractmethod
    def refit(self, sheet: ShipSheet, key: str, number: int) -> ShipChange: ...

    @abstractmethod
    def fit_pods(self, sheet: ShipSheet, count: int) -> ShipChange: ...

    @abstractmethod
    def repair(self, sheet: ShipSheet, counter: str, amount: int | None) -> ShipChange:
        """In port, at a price. With no amount, in full."""

    @abstractmethod
    def dock(self, sheet: ShipSheet, *, docked: bool) -> ShipChange: ...

    @abstractmethod
    def travel(self, sheet: ShipSheet, journey: Journey) -> ShipChange: ...

    @abstractmethod
    def dump_item(self, item: Any) -> dict[str, Any]: ...

    @abstractmethod
    def load_item(self, stored: dict[str, Any]) -> Any: ...

    def adjust_purse(self, cents: int, reason: str) -> ShipChange:
        """Money from or to someone who has no ledger, such as a reward or a fine."""
        text = f"{'Received' if cents > 0 else 'Paid'} {in_money(abs(cents))}: {reason}"
        return ShipChange(kind="payment", text=text, purse=cents)

    def stowed(self, key: str, goods: Goods) -> Stowed:
        kept = {name: getattr(goods, name) for name in Stowed.model_fields}
        return Stowed(**kept | {"key": key, "item": self.dump_item(goods.item)})

    def in_locker(self, sheet: ShipSheet) -> list[Goods]:
        return [
            Goods(**dict(each) | {"item": self.load_item(each.item)}) for each in sheet.state.locker.values()
        ]

    def land_anew(self, sheet: ShipSheet, later: Sequence[ShipChange]) -> tuple[list[ShipChange], ShipSheet]:
        """The latest changes, oldest first, as they fall now that an earlier one has been reversed."""
        state, landed = sheet.state, []
        for change in reversed(later):
            state = state.after(change.reverse())
        for change in later:
            attempt = change.attempt
            landed.append(self.land(self.evaluate(state, sheet.catalogue), attempt) if attempt else change)
            state = state.after(landed[-1])
        # Nothing else has moved, and the walk back and forth may have reordered the hold and the locker.
        return landed, self.evaluate(sheet.state.model_copy(update={"losses": state.losses}), sheet.catalogue)

    def admit(self, sheet: ShipSheet, change: ShipChange) -> ShipSheet:
        """The ship after the change, which is refused if it takes what is not there or overloads the hold."""
        state = sheet.state.after(change)
        if state.purse < 0:
            raise PlayRefusedError(
                f"That takes {in_money(-change.purse)}, and the purse holds {in_money(sheet.purse)}: "
                f"{in_money(-state.purse)} too little."
            )
        for lot in change.cargo:
            if state.volume_of(lot.key) < 0:
                raise PlayRefusedError(
                    f"That takes {in_cubic_metres(-lot.volume)} of {lot.name}, "
                    f"and the hold has {in_cubic_metres(sheet.state.volume_of(lot.key))}."
                )
        for each in change.locker:
            if each.key in state.locker and state.locker[each.key].quantity < 0:
                raise PlayRefusedError(f"The locker no longer holds {each.name} × {-each.quantity}.")
        if max(len(state.cargo), len(state.locker)) > MAX_ROWS:
            raise PlayRefusedError(f"The hold and the locker each take at most {MAX_ROWS} different things.")
        after = self.evaluate(state, sheet.catalogue)
        # A GM may have shrunk the hold, and the crew must then be able to lighten it.
        if (excess := after.load - after.capacity) > max(sheet.load - sheet.capacity, 0):
            raise PlayRefusedError(
                f"The hold would have {in_units(after.load)} of {in_cubic_metres(after.capacity)}: "
                f"{in_cubic_metres(excess)} too much."
            )
        return after
