"""A Sith War character's choices. The bounds here keep data sane; the game's rules are findings."""

from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from characters.rules import base
from characters.rules.gear_notes import GearNotes
from characters.rules.kit_entries import StackSize
from characters.rules.schema import OMITTED_IF_EMPTY, Amount, Line, Model, Name, Row, Whole, number_rows
from characters.rules.shapes import OneOf
from .catalogue import Attribute, Credits
from .terms import PLANS, TOP_LEVEL, USUAL_START

MAX_POINTS = 99

# Unknown keys are looked up against the catalogue afterwards, where the message can suggest the right one.
LookupKey = Annotated[str, Field(max_length=80)]
Points = Annotated[Whole, Field(ge=0, le=MAX_POINTS)]
LevelNumber = Annotated[Whole, Field(ge=1, le=TOP_LEVEL)]


class Profile(GearNotes, base.Profile):
    gender: Line = ""
    age: Line = ""
    homeworld: Line = ""
    faction: Line = ""
    fame_note: Line = ""
    charisma_note: Line = ""
    notables: Line = ""


class Level(Row):
    model_config = ConfigDict(serialize_by_alias=True)

    class_key: Annotated[LookupKey | None, Field(alias="class")] = None
    increase: Attribute | None = None
    pick: LookupKey | None = None  # for the level's bonus class skill, instant mastery or tech specialty
    skills: Annotated[dict[LookupKey, Points], Field(max_length=200)] = {}
    language_points: Points = 0


class FeatChoice(Row):
    feat: LookupKey
    choice: LookupKey | None = None
    slot: LookupKey | None = None  # without one, it goes wherever it fits


class Subject(Row):
    """One field of a skill such as Knowledge."""

    skill: LookupKey
    name: Name

    @property
    def key(self) -> str:
        return f"{self.skill}.{self.id}"


class Item(Row):
    """A catalogue item, by its key, or else one written in with a name, a price and a weight."""

    key: LookupKey | None = None
    name: Line = ""
    price: Credits = 0
    weight: Amount = Decimal("0.00")
    quantity: StackSize = 1
    carried: bool = True  # for armor, worn
    mastercraft: bool = False

    @model_validator(mode="after")
    def _is_named(self) -> Self:
        if not (self.key or self.name):
            raise ValueError("an item needs a key or a name")
        return self


class CoOwner(Row):
    name: Name
    payment: Credits = 0


class FinancedShip(Model):
    name: Line = ""
    price: Credits = 0
    plan: Annotated[str, OneOf(PLANS)] = "debt"
    sponsor: Line = ""
    terms: Line = ""
    payment: Credits = 0  # this character's part of the down payment
    co_owners: Annotated[list[CoOwner], Field(max_length=20)] = []


class Build(base.Build):
    species: LookupKey | None = None
    role: LookupKey | None = None  # guides quick builds, and changes no figure
    attributes: dict[Attribute, Points] = {}
    starting_level: LevelNumber = USUAL_START
    # The starting level before a player lowered it. Adding those levels back earns no Force Points.
    lowered_from: Annotated[LevelNumber | None, OMITTED_IF_EMPTY] = None
    levels: Annotated[list[Level], Field(max_length=TOP_LEVEL)] = []
    feats: Annotated[list[FeatChoice], Field(max_length=80)] = []
    subjects: Annotated[list[Subject], Field(max_length=60)] = []
    languages: Annotated[dict[LookupKey, Literal["spoken", "written"]], Field(max_length=100)] = {}
    dark_side: bool = False
    force_points_traded: Points = 0
    equipment: Annotated[list[Item], Field(max_length=200)] = []
    # The kit's lightsaber was bought before a level was gained, and before any Jedi level.
    lightsaber_paid: Annotated[bool, OMITTED_IF_EMPTY] = False
    ship: FinancedShip | None = None

    @model_validator(mode="after")
    def _has_a_row_for_each_level(self) -> Self:
        self.levels = [*self.levels, *(Level() for _ in range(self.starting_level - len(self.levels)))]
        number_rows(self.levels)
        number_rows(self.ship.co_owners if self.ship else [])
        return self

    @property
    def level(self) -> int:
        return len(self.levels)
