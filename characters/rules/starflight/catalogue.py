"""Species, skills, traits, equipment and roles. The built-in entries are the files in data/."""

import tomllib
from decimal import Decimal
from enum import StrEnum
from functools import cache, cached_property
from importlib.resources import files
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import Field, model_validator

from characters.rules.dice import Dice
from characters.rules.schema import Amount, FrozenModel, Key, Line, Model, Name, Whole
from characters.rules.starflight.groups import ATTRIBUTES, DISCIPLINES, GROUPS, RACIAL_DISCIPLINES
from characters.rules.starflight.stages import STAGES, Stage, StageKey

DATA = files(__package__) / "data"
MAX_POINTS = 999
MAX_GEAR_FIGURE = 9999
MAX_ENTRIES = 500
MAX_PRIORITIES = 60
MELEE_DAMAGE = "melee_damage"
TRAIT_TARGETS = (
    "money",
    "fortitude",
    "reflex",
    "willpower",
    *(f"training_max.{key}" for key in RACIAL_DISCIPLINES),
)

Points = Annotated[Whole, Field(ge=-MAX_POINTS, le=MAX_POINTS)]
Size = Annotated[Whole, Field(ge=0, le=MAX_POINTS)]
GearFigure = Annotated[Whole, Field(ge=0, le=MAX_GEAR_FIGURE)]
GearKind = Literal["weapon", "armor", "shield", "outfit", "gear"]


class Origin(StrEnum):
    RULEBOOK = "rulebook"
    GAME = "game"
    SIBLING = "sibling"
    HOUSE = "house"


class Entry(FrozenModel):
    key: Key
    name: Name
    origin: Origin = Origin.HOUSE
    description: Annotated[str, Field(max_length=400)] = ""


class DiceFormula(FrozenModel):
    count: Annotated[Whole, Field(ge=1, le=100)]
    sides: Annotated[Whole, Field(ge=2, le=100)]
    bonus: Points = 0

    @property
    def dice(self) -> Dice:
        return Dice.plain(self.count, self.sides, self.bonus)


class Aptitude(FrozenModel):
    average: Size
    maximum: Size

    @model_validator(mode="after")
    def _maximum_reaches_average(self) -> Self:
        if self.maximum < self.average:
            raise ValueError("the maximum is below the average")
        return self


class CompulsoryTrait(FrozenModel):
    trait: Key
    points: Points


class Species(Entry):
    durability: Annotated[Whole, Field(ge=0, le=30)]
    learning_rate: Annotated[Whole, Field(ge=0, le=30)]
    disciplines: dict[str, Aptitude]
    body: Line = ""
    synthetic: bool = False
    android: bool = False
    base_hd: Size = 50
    size_class: Size | None = None
    height_m: Amount | None = None
    weight_kg: Amount | None = None
    compulsory_traits: Annotated[tuple[CompulsoryTrait, ...], Field(max_length=10)] = ()
    stage_ages: dict[StageKey, Annotated[Whole, Field(ge=0)]] = {}  # the age at which each stage begins
    lifespan_dice: DiceFormula | None = None
    height_dice: DiceFormula | None = None  # in centimetres
    weight_dice: DiceFormula | None = None

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if set(self.disciplines) != set(RACIAL_DISCIPLINES):
            raise ValueError(f"disciplines should be exactly {', '.join(RACIAL_DISCIPLINES)}")
        if self.android and not self.synthetic:
            raise ValueError("an android must be synthetic too")
        return self

    @property
    def aptitudes(self) -> list[tuple[str, Aptitude]]:
        return [(key.title(), self.disciplines[key]) for key in RACIAL_DISCIPLINES]

    def average(self, discipline: str) -> int:
        return self.disciplines[discipline].average if discipline in self.disciplines else 0

    def stage_at(self, age: int) -> Stage | None:
        """The life stage that an age suggests, where the species' ages are known."""
        reached = [stage for key, stage in STAGES.items() if self.stage_ages.get(key, age + 1) <= age]
        return reached[-1] if reached else None


class Skill(Entry):
    group: str
    starflight_group: str | None = None  # where an Attribute's skill goes in the style that has no Attributes
    boosts: Line | None = None  # the skill, or melee damage, that gains 1 for each full 10 points

    @model_validator(mode="after")
    def _has_real_groups(self) -> Self:
        if self.group not in GROUPS:
            raise ValueError(f"group should be one of {', '.join(GROUPS)}")
        if self.starflight_group not in (None, *DISCIPLINES):
            raise ValueError(f"starflight_group should be one of {', '.join(DISCIPLINES)}")
        return self


class Trait(Entry):
    minimum: Points
    maximum: Points
    adds_to: tuple[str, ...] = ()  # the figures that the trait's signed points are added to

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.maximum < self.minimum:
            raise ValueError("the maximum is below the minimum")
        if not set(self.adds_to) <= set(TRAIT_TARGETS):
            raise ValueError(f"adds_to may name only {', '.join(TRAIT_TARGETS)}")
        return self

    @property
    def largest_size(self) -> int:
        return max(self.maximum, -self.minimum)

    @property
    def kind(self) -> Literal["talent", "complication", "variable"]:
        if self.minimum >= 0:
            return "talent"
        return "complication" if self.maximum <= 0 else "variable"


class GearFigures(Model):
    """What an item is and does, alike in the catalogue and in a character's kit."""

    name: Name
    kind: GearKind = "gear"
    price: Amount = Decimal("0.00")
    damage: GearFigure = 0
    lethal: bool = True
    ahp: GearFigure = 0
    shp: GearFigure = 0
    hd: Points = 0

    @property
    def effects(self) -> str:
        effects = [
            (self.damage, f"{self.damage} {'lethal' if self.lethal else 'non-lethal'} damage"),
            (self.ahp, f"{self.ahp} AHP"),
            (self.shp, f"{self.shp} SHP"),
            (self.hd, f"HD {self.hd:+d}"),
        ]
        return ", ".join(text for value, text in effects if value)


class Gear(GearFigures, Entry):
    model_config = Entry.model_config


Priorities = Annotated[tuple[Key, ...], Field(max_length=MAX_PRIORITIES)]


class Role(Entry):
    """What a quick build aims for. Each list starts with what matters most, and may be empty."""

    crew: bool = False  # a post on the players' ship, as against a part for an NPC
    disciplines: Priorities = ()
    attributes: Priorities = ()
    skills: Priorities = ()
    talents: Priorities = ()
    complications: Priorities = ()
    kit: Priorities = ()

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        for field, known in (("disciplines", DISCIPLINES), ("attributes", ATTRIBUTES)):
            if not set(getattr(self, field)) <= set(known):
                raise ValueError(f"{field} may name only {', '.join(known)}")
        for field, keys in self:
            if isinstance(keys, tuple) and (repeated := [key for key in keys if keys.count(key) > 1]):
                raise ValueError(f"{field} names “{repeated[0]}” twice")
        return self


EntryT = TypeVar("EntryT", bound=Entry)
Entries = Annotated[tuple[EntryT, ...], Field(max_length=MAX_ENTRIES)]


def _by_key(entries: tuple[EntryT, ...]) -> dict[str, EntryT]:
    return {entry.key: entry for entry in entries}


class Catalogue(FrozenModel):
    species: Entries[Species] = ()
    skills: Entries[Skill] = ()
    traits: Entries[Trait] = ()
    equipment: Entries[Gear] = ()
    roles: Entries[Role] = ()

    @model_validator(mode="after")
    def _keys_are_unique(self) -> Self:
        for section in type(self).model_fields:
            keys = [entry.key for entry in getattr(self, section)]
            if repeated := [key for key in keys if keys.count(key) > 1]:
                raise ValueError(f"{section} has the key “{repeated[0]}” twice")
        return self

    @cached_property
    def species_by_key(self) -> dict[str, Species]:
        return _by_key(self.species)

    @cached_property
    def skills_by_key(self) -> dict[str, Skill]:
        return _by_key(self.skills)

    @cached_property
    def traits_by_key(self) -> dict[str, Trait]:
        return _by_key(self.traits)

    @cached_property
    def equipment_by_key(self) -> dict[str, Gear]:
        return _by_key(self.equipment)

    @cached_property
    def roles_by_key(self) -> dict[str, Role]:
        return _by_key(self.roles)

    def with_entries(self, house: "Catalogue") -> "Catalogue":
        """This catalogue with house entries added, each replacing any entry that has its key."""
        # Two catalogues that are each within the size limit may pass it together, and validation says so.
        return Catalogue.model_validate(
            {
                section: tuple((_by_key(getattr(self, section)) | _by_key(getattr(house, section))).values())
                for section in Catalogue.model_fields
            }
        )


def load_data(name: str) -> dict[str, Any]:
    return tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def built_in() -> Catalogue:
    return Catalogue.model_validate(
        {
            section: [{"key": key, **entry} for key, entry in load_data(section).items()]
            for section in Catalogue.model_fields
        }
    )
