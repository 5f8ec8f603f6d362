"""Gear on sale, sorted for characters/builder/_aisles.html, in the builder and in play."""

from collections import Counter
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import NamedTuple, Protocol, TypeVar

from characters.rules.search import has_words


class ShopItem(Protocol):
    @property
    def key(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def description(self) -> str: ...
    @property
    def kind(self) -> str: ...
    @property
    def price(self) -> int | Decimal: ...
    @property
    def effects(self) -> str: ...


class Possession(Protocol):
    @property
    def key(self) -> str | None: ...  # of the gear that it was bought as
    @property
    def quantity(self) -> int: ...


GearT = TypeVar("GearT", bound=ShopItem)


class Ware(NamedTuple):
    gear: ShopItem
    price: str
    owned: int


def found_in(stock: Iterable[ShopItem], titles: Mapping[str, str], search: str) -> list[ShopItem]:
    return [
        gear
        for gear in stock
        if not search
        or has_words(f"{gear.name} {titles[gear.kind]} {gear.effects} {gear.description}", search)
    ]


def aisles(
    stock: Iterable[ShopItem], titles: Mapping[str, str], items: Iterable[Possession] = (), search: str = ""
) -> dict[str, list[Ware]]:
    """What a search finds, under the title of each kind of gear."""
    owned: Counter[str | None] = Counter()
    for item in items:
        owned[item.key] += item.quantity
    found: dict[str, list[Ware]] = {title: [] for title in titles.values()}
    for gear in found_in(stock, titles, search):
        found[titles[gear.kind]].append(Ware(gear, f"{gear.price:,}", owned[gear.key]))
    return {title: wares for title, wares in found.items() if wares}
