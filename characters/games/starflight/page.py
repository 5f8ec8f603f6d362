from functools import partial
from typing import TypeVar

from characters.builder.fields import WholeField
from characters.builder.page import Page
from characters.rules.schema import Row
from characters.rules.starflight.build import MAX_POOL_POINTS, Draft
from characters.rules.starflight.catalogue import MAX_POINTS
from characters.rules.starflight.sheet import Sheet
from characters.writing import Edit

POINTS = WholeField(MAX_POINTS)
POOL_POINTS = WholeField(MAX_POOL_POINTS)

RowT = TypeVar("RowT", bound=Row)


class StarflightPage(Page[Draft, Sheet]):
    def removal(self, list_name: str, rows: list[RowT], row: RowT, label: str) -> str:
        return self.action(f"remove:{list_name}.{row.id}", partial(_remove, rows, row, label))


def _remove(rows: list[RowT], row: RowT, label: str, _edit: Edit) -> str:
    rows.remove(row)
    return f"Removed {label}"
