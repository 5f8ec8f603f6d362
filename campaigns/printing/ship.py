"""The Ship Record Sheet. It is one page, so its lists get the depth that the rest leaves."""

import textwrap
from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from django.template.loader import render_to_string

from campaigns.models import Ship
from campaigns.posts.holders import holders
from campaigns.posts.orders import offers_of
from characters.api.ship import in_cubic_metres, in_money, in_units
from characters.api.web import ship_drawing

# In points. These follow print/ship.css, at the width of A4 and the depth of Letter.
TYPE_SIZE, LINE, ROW_PADDING = 8, 10, 4.5
DEPTH_TO_SHARE = 468
TITLE_SIZE, TITLE_WIDTH, HOLDER_WIDTH, ORDERS_WIDTH, CARGO_WIDTH, GEAR_WIDTH = 14.4, 525, 175, 195, 160, 175
WORTH_WIDTH = 90
MOST_HOLDER_LINES, SMALL_TYPE = 3, 0.65  # a longer name is set smaller
SPARE_ROWS = 2  # for a pencil, however full the list


class PrintedRow(NamedTuple):
    name: str
    cells: tuple[str, ...]


class PrintedList(NamedTuple):
    rows: list[PrintedRow]
    spare: range


def lines_of(text: str, width: float, size: float = TYPE_SIZE) -> int:
    """An estimate that errs on the long side."""
    ems = sum(
        1.3 if not letter.isascii() else 1.05 if letter in "MWmw@%" else 0.8 if letter.isupper() else 0.6
        for letter in text
    )
    if not ems:
        return 1
    letters = int(width / size / (ems / len(text)))
    # A word too long for any line still starts on a fresh one.
    return (
        sum(ceil(len(line) / letters) for line in textwrap.wrap(text, letters, break_long_words=False)) or 1
    )


def fitted(
    rows: Sequence[PrintedRow], width: int, depth: float, rest: Callable[[int], PrintedRow]
) -> PrintedList:
    """As many rows as fit. `rest` sums up the others, given how many were shown."""

    def depth_of(shown: Sequence[PrintedRow]) -> float:
        lines = (max(lines_of(row.name, width), lines_of(row.cells[-1], WORTH_WIDTH)) for row in shown)
        return sum(LINE * count + ROW_PADDING for count in lines)

    blank = LINE + ROW_PADDING
    shown, count = list(rows), min(len(rows), int(depth // blank))
    while count and depth_of(shown) > depth - SPARE_ROWS * blank:
        count -= 1
        shown = [*rows[:count], rest(count)]
    return PrintedList(shown, range(int((depth - depth_of(shown)) // blank)))


def _posts(ship: Ship) -> list[PrintedRow]:
    """As the crew sees them."""
    rules, held, rows = ship.campaign.game.posts, holders(ship.campaign), []
    for kind in rules.kinds.values() if rules else ():
        view, score, bonuses = held.get(kind.key), "", {}
        if rules and view and not view.character.seat.hidden:
            score = str(rules.score(view.sheet, kind))
            bonuses = {each.order.key: f" {each.check.bonus}" for each in offers_of(view, kind, ship)}
        orders = [
            f"{order.name}{bonuses.get(order.key, '')}{f' (DC {order.target})' if order.target else ''}"
            for order in kind.orders
            if not order.weapon or ship.sheet.parts[order.weapon].fitted.number
        ]
        holder = view.draft.title if view else ""
        rows.append(PrintedRow(kind.name, (holder, f"{kind.abbreviation} {score}", " · ".join(orders))))
    return rows


def _hold(ship: Ship, depth: float) -> PrintedList:
    cargo = ship.sheet.cargo

    def row(name: str, volume: int, value: int) -> PrintedRow:
        return PrintedRow(name, (in_units(volume), in_money(value)))

    def rest(count: int) -> PrintedRow:
        others = cargo[count:]
        volume, value = sum(each.volume for each in others), sum(each.value for each in others)
        return row(f"And {len(others)} more, in all", volume, value)

    return fitted([row(each.name, each.volume, each.value) for each in cargo], CARGO_WIDTH, depth, rest)


def _locker(ship: Ship, depth: float) -> PrintedList:
    gear = list(ship.sheet.state.locker.values())

    def rest(count: int) -> PrintedRow:
        return PrintedRow(
            f"And {len(gear) - count} more, in all", (f"{sum(each.quantity for each in gear[count:]):,}",)
        )

    return fitted([PrintedRow(each.name, (f"{each.quantity:,}",)) for each in gear], GEAR_WIDTH, depth, rest)


def ship_record(ship: Ship) -> str:
    campaign, sheet, posts = ship.campaign, ship.sheet, _posts(ship)
    depth = DEPTH_TO_SHARE - 1.3 * TITLE_SIZE * (lines_of(sheet.name, TITLE_WIDTH, TITLE_SIZE) - 1)
    depth -= LINE * (lines_of(f"{campaign.name} · {sheet.whereabouts}", TITLE_WIDTH) - 1)
    are_small = [lines_of(row.cells[0], HOLDER_WIDTH) > MOST_HOLDER_LINES for row in posts]
    for (holder, _score, orders), is_small in zip((row.cells for row in posts), are_small, strict=True):
        scale = SMALL_TYPE if is_small else 1
        lines = scale * lines_of(holder, HOLDER_WIDTH, scale * TYPE_SIZE), lines_of(orders, ORDERS_WIDTH)
        depth -= LINE * max(lines) + ROW_PADDING
    context = {
        "campaign": campaign,
        "sheet": sheet,
        "drawing": ship_drawing(campaign.game, sheet, on_paper=True),
        "purse": in_money(sheet.purse),
        "load": f"{in_units(sheet.load)} of {in_cubic_metres(sheet.capacity)}",
        "pod_volume": in_cubic_metres(sheet.pod_volume),
        "posts": list(zip(posts, are_small, strict=True)),
        "hold": _hold(ship, depth),
        "locker": _locker(ship, depth),
    }
    return render_to_string("print/ship.html", context)
