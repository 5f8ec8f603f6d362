"""The fields that the games' stat blocks share. Each game lists them itself, in the order of its form."""

from typing import Annotated, TypeVar

from pydantic import Field

from characters.rules.faces import SmallPicture
from characters.rules.schema import OMITTED_IF_EMPTY, OMITTED_IF_NONE, Key, Whole
from characters.rules.shapes import Heading, Refers

MAX_ATTACKS = 6
MAX_CARRIED = 20
MAX_PURSE = 999_999

AttackT = TypeVar("AttackT")

Attacks = Annotated[tuple[AttackT, ...], Heading("Attacks"), Field(max_length=MAX_ATTACKS)]
Loot = Annotated[
    tuple[Annotated[Key, Refers("equipment")], ...], Heading("Loot"), Field(max_length=MAX_CARRIED)
]
Purse = Annotated[Whole, OMITTED_IF_EMPTY, Field(ge=0, le=MAX_PURSE)]
OwnPicture = Annotated[
    SmallPicture | None, OMITTED_IF_NONE, Field(description="It takes the drawing's place.")
]
