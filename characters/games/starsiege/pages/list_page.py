"""The base of steps 4 and 5: lists that a player picks from, or writes in."""

from typing import NamedTuple, TypeVar

from characters.builder.page import Page
from characters.services.errors import RefusedError
from characters.web.fields import LineField
from ..rules.catalogue import MAX_ROWS
from ..rules.draft import Draft, Specialty, TakenBundle, TakenModifier
from ..rules.sheet import Sheet

NamedT = TypeVar("NamedT", TakenBundle, Specialty, TakenModifier)


def name_field(label: str) -> LineField:
    return LineField(label=label, required=True, error_messages={"required": "Give it a name."})


class Offer(NamedTuple):
    name: str
    action: str
    is_taken: bool


class ListPage(Page[Draft, Sheet]):
    def offer(self, key: str, rows: list[NamedT], row: NamedT) -> Offer:
        action = self.action(f"take:{key}", lambda _edit: self.add(rows, row))
        return Offer(row.name, action, _is_among(rows, row))

    def add(self, rows: list[NamedT], row: NamedT) -> None:
        if _is_among(rows, row):
            raise RefusedError(f"You already have {row.name}.")
        if len(rows) >= MAX_ROWS:
            raise RefusedError(f"This list holds at most {MAX_ROWS}.")
        rows.append(row.model_copy(update={"id": self.new_id()}))


def _is_among(rows: list[NamedT], row: NamedT) -> bool:
    return any(each.name.casefold() == row.name.casefold() for each in rows)
