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


@dataclass(frozen=True)
class HeatMap:
    layout: Board
    rows: list[tuple[str, list[Cell]]]

    @classmethod
    def of(cls, layout: Board, pcs: Sequence[CharacterView]) -> Self:
        def cells(pc: CharacterView) -> list[Cell]:
            return [Cell(each.value, bisect_right(layout.bands, each.value)) for each in pc.sheet.strengths]

        return cls(layout, [(pc.draft.title, cells(pc)) for pc in pcs])

    @cached_property
    def best(self) -> list[Cell]:
        best = map(max, zip(*(cells for _name, cells in self.rows), strict=True))
        return [cell._replace(is_gap=cell.value < self.layout.covered_from) for cell in best]

    @property
    def gaps(self) -> list[str]:
        return [name for name, cell in zip(self.layout.columns, self.best, strict=True) if cell.is_gap]
