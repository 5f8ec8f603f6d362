"""How well a crew covers its game's strengths."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from characters.api.rules import Board
from characters.api.services import CharacterView


class Cell(NamedTuple):
    value: int
    heat: int
    is_gap: bool = False


class HeatRow(NamedTuple):
    name: str
    cells: list[Cell]
    is_gone: bool  # dead or retired, and so no help to the crew


@dataclass(frozen=True)
class HeatMap:
    layout: Board
    rows: list[HeatRow]

    @classmethod
    def of(cls, layout: Board, pcs: Sequence[CharacterView]) -> Self:
        def cells(pc: CharacterView) -> list[Cell]:
            return [Cell(each.value, bisect_right(layout.bands, each.value)) for each in pc.sheet.strengths]

        return cls(layout, [HeatRow(pc.draft.title, cells(pc), pc.is_gone) for pc in pcs])

    @cached_property
    def best(self) -> list[Cell]:
        """Empty if nobody is left."""
        best = map(max, zip(*(row.cells for row in self.rows if not row.is_gone), strict=True))
        return [cell._replace(is_gap=cell.value < self.layout.covered_from) for cell in best]

    @property
    def counted(self) -> int:
        return sum(not row.is_gone for row in self.rows)

    @property
    def gaps(self) -> list[str]:
        return [name for name, cell in zip(self.layout.columns, self.best, strict=False) if cell.is_gap]
