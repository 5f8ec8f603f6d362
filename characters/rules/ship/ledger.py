"""A ship's state, and the changes that make it. Money and volumes are counted in hundredths.

A change holds its effects and no prices, so it means the same under any catalogue, and has an exact reverse.
"""

from collections.abc import Mapping
from typing import Any, Self

from characters.rules.schema import FrozenModel

Position = tuple[int, int]
STOWED_SUMS = ("quantity", "unpaid", "wear")


class Lot(FrozenModel):
    """Cargo of one kind."""

    key: str
    name: str
    volume: int
    value: int | None = None  # of all of a lot that was written in, which cannot be divided


class Stowed(FrozenModel):
    """A character's gear, in the locker."""

    key: str
    name: str
    quantity: int
    item: dict[str, Any]
    detail: str = ""
    unpaid: int = 0
    wear: int = 0
    note: str = ""

    def negated(self) -> Self:
        return self.model_copy(update={name: -getattr(self, name) for name in STOWED_SUMS})

    def plus(self, more: "Stowed") -> Self:
        return self.model_copy(
            update={name: getattr(self, name) + getattr(more, name) for name in STOWED_SUMS}
        )


class Whereabouts(FrozenModel):
    is_docked: bool = False
    position: Position | None = None
    way_back: int = 0  # to port. With no position, it is the way that the ship came


class ShipChange(FrozenModel):
    """Each amount is added to the state's, and each pair is a value before and after."""

    kind: str
    text: str  # in the past tense with no subject, as in “Sold 30 m³ of Platinum”
    name: tuple[str, str] | None = None
    place: tuple[Whereabouts, Whereabouts] | None = None
    classes: dict[str, int] = {}
    pods: int = 0
    purse: int = 0
    cargo: tuple[Lot, ...] = ()
    locker: tuple[Stowed, ...] = ()
    losses: dict[str, int] = {}
    days: int = 0
    needs: tuple[str, ...] = ()  # the subjects that its effects were worked out from
    attempt: tuple[str, int] | None = None  # of a hit or a free repair, so that it can land anew

    @property
    def subjects(self) -> set[str]:
        """What it sets that later changes may rest on. Sums need no such guard, if they stay in bounds."""
        named = {name for name in ("name", "place", "losses") if getattr(self, name)}
        return named | set(self.classes)

    @property
    def rests_on(self) -> set[str]:
        return self.subjects | set(self.needs)

    def reverse(self) -> "ShipChange":
        return ShipChange(
            kind="reversal",
            text=f"Undid: {self.text}",
            name=self.name and (self.name[1], self.name[0]),
            place=self.place and (self.place[1], self.place[0]),
            classes={key: -step for key, step in self.classes.items()},
            pods=-self.pods,
            purse=-self.purse,
            cargo=tuple(lot.model_copy(update={"volume": -lot.volume}) for lot in self.cargo),
            locker=tuple(each.negated() for each in self.locker),
            losses={key: -lost for key, lost in self.losses.items()},
            days=-self.days,
        )


class ShipState(FrozenModel):
    """The sum of a ledger."""

    name: str = ""
    place: Whereabouts = Whereabouts()
    classes: dict[str, int] = {}
    pods: int = 0
    purse: int = 0
    cargo: dict[str, Lot] = {}
    locker: dict[str, Stowed] = {}
    losses: dict[str, int] = {}
    days: int = 0

    def volume_of(self, key: str) -> int:
        return self.cargo[key].volume if key in self.cargo else 0

    def after(self, change: ShipChange) -> Self:
        """Whether or not it is allowed, which `ShipRules.admit` judges."""
        cargo, locker = dict(self.cargo), dict(self.locker)
        for lot in change.cargo:
            cargo[lot.key] = lot.model_copy(update={"volume": self.volume_of(lot.key) + lot.volume})
        for each in change.locker:
            locker[each.key] = locker[each.key].plus(each) if each.key in locker else each
        return type(self)(
            name=change.name[1] if change.name else self.name,
            place=change.place[1] if change.place else self.place,
            classes=_added(self.classes, change.classes),
            pods=self.pods + change.pods,
            purse=self.purse + change.purse,
            cargo={key: lot for key, lot in cargo.items() if lot.volume},
            locker={key: each for key, each in locker.items() if each.quantity},
            losses=_added(self.losses, change.losses),
            days=self.days + change.days,
        )


def _added(held: Mapping[str, int], more: Mapping[str, int]) -> dict[str, int]:
    return {key: total for key in {**held, **more} if (total := held.get(key, 0) + more.get(key, 0))}
