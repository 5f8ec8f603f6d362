"""Species, skills, traits, equipment and roles. The built-in entries are the files in data/."""

from decimal import Decimal
from enum import StrEnum
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from characters.rules import catalogue
from characters.rules.catalogue import Entries, Section
from characters.rules.dice import Dice
from characters.rules.faces import CREATURES, Drawing, SmallPicture
from characters.rules.schema import (
    OMITTED_IF_EMPTY,
    OMITTED_IF_NONE,
    Amount,
    FrozenModel,
    Key,
    Line,
    Model,
    Name,
    Whole,
)
from characters.rules.shapes import FieldError, Heading, OneOf, Ranked, Refers
from .groups import ATTRIBUTES, DISCIPLINES, GROUPS, RACIAL_DISCIPLINES
from .stages import STAGES, Stage, StageKey
from .weapon_kinds import BUILT_IN_KINDS, WeaponKind

MAX_POINTS = 999
MOST_PER_SIDE = 50  # points of Talents, and of Complications
MAX_GEAR_FIGURE = 9999
MAX_AGE = 99_999
MAX_PRIORITIES = 60
MELEE_DAMAGE = "melee_damage"
TRAIT_TARGETS = {
    "money": "Starting money",
    "fortitude": "Fortitude save",
    "reflex": "Reflex save",
    "willpower": "Willpower save",
    **{f"training_max.{key}": f"{key.title()} training maximum" for key in RACIAL_DISCIPLINES},
}
KIND_OF_FIGURE = {"damage": "weapon", "ahp": "armor", "shp": "shield"}

Points = Annotated[Whole, Field(ge=-MAX_POINTS, le=MAX_POINTS)]
Size = Annotated[Whole, Field(ge=0, le=MAX_POINTS)]
GearFigure = Annotated[Whole, Field(ge=0, le=MAX_GEAR_FIGURE)]
GearKind = Literal["weapon", "armor", "shield", "outfit", "gear"]
Statistic = Annotated[Whole, Field(ge=0, le=30)]
Discipline = Annotated[str, OneOf(DISCIPLINES)]
SpeciesKey = Annotated[Key, Refers("species")]
SkillKey = Annotated[Key, Refers("skills")]
TraitKey = Annotated[Key, Refers("traits")]
GearKey = Annotated[Key, Refers("equipment")]


NATURES = {
    "human": "People like you, whose ancestors came to Arth from a half-forgotten Earth.",
    "veloxi": "Proud, quarrelsome insects, like red ants that walk upright.",
    "thrynn": "Long-necked, smooth-talking reptiles, in an old feud with the Elowan.",
    "elowan": "Gentle walking plants, who live on light and distrust the Thrynn.",
    "android": "Thinking machines, built for one job and delivered knowing it.",
}


class StarflightOrigin(StrEnum):
    RULEBOOK = "rulebook"
    GAME = "game"
    SIBLING = "sibling"
    HOUSE = "house"


class StarflightEntry(catalogue.CatalogueEntry):
    origin: StarflightOrigin = StarflightOrigin.HOUSE


class DiceFormula(FrozenModel):
    count: Annotated[Whole, Field(ge=1, le=100, title="Dice")]
    sides: Annotated[Whole, Field(ge=2, le=100)]
    bonus: Points = 0

    @property
    def dice(self) -> Dice:
        return Dice.plain(self.count, self.sides, self.bonus)

    def __str__(self) -> str:
        return self.dice.expression


class Aptitude(FrozenModel):
    average: Size
    maximum: Size

    @model_validator(mode="after")
    def _maximum_reaches_average(self) -> Self:
        if self.maximum < self.average:
            raise FieldError("the maximum is below the average", "maximum")
        return self

    def __str__(self) -> str:
        return f"{self.average}/{self.maximum}"


class CompulsoryTrait(FrozenModel):
    trait: TraitKey
    points: Points


class Species(StarflightEntry):
    durability: Annotated[
        Statistic, Heading("Racial statistics"), Field(description="Sets hit points and physical dice.")
    ]
    learning_rate: Annotated[Statistic, Field(title="Learning Rate", description="Sets mental dice.")]
    base_hd: Annotated[Size, Field(title="Base HD", description="Hit difficulty, before armor.")] = 50
    disciplines: Annotated[
        dict[Annotated[str, OneOf(RACIAL_DISCIPLINES)], Aptitude],
        Field(min_length=len(RACIAL_DISCIPLINES), description="The maximum is how far training can go."),
    ]
    synthetic: Annotated[bool, Field(description="Has fixed Disciplines, and never ages.")] = False
    android: Annotated[bool, Field(description="A synthetic built by the Android's own rules.")] = False
    compulsory_traits: Annotated[
        tuple[CompulsoryTrait, ...],
        Heading("Traits"),
        Field(max_length=10, description="Plus for a Talent, and minus for a Complication."),
    ] = ()
    body: Annotated[Line, Heading("Body"), Field(title="Kind of body", description="Such as reptilian.")] = ""
    drawing: Annotated[
        Annotated[str, OneOf(CREATURES)] | None,
        OMITTED_IF_NONE,
        Field(description="Each character gets its own colors and features on it."),
    ] = None
    picture: Annotated[
        SmallPicture | None, OMITTED_IF_NONE, Field(description="It takes the drawing's place.")
    ] = None
    size_class: Size | None = None
    height_m: Annotated[Amount | None, Field(title="Typical height (m)")] = None
    weight_kg: Annotated[Amount | None, Field(title="Typical weight (kg)")] = None
    height_dice: Annotated[DiceFormula | None, Field(title="Height dice (cm)")] = None
    weight_dice: Annotated[DiceFormula | None, Field(title="Weight dice (kg)")] = None
    stage_ages: Annotated[
        dict[
            Annotated[StageKey, OneOf({key: stage.name for key, stage in STAGES.items()})],
            Annotated[Whole, Field(ge=0, le=MAX_AGE)],
        ],
        Heading("Age"),
        Field(title="Life stages", description="The age at which each begins."),
    ] = {}
    lifespan_dice: Annotated[
        DiceFormula | None, Field(description="Years left on turning Venerable, rolled in secret.")
    ] = None

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.android and not self.synthetic:
            raise FieldError("an android must be synthetic too", "android")
        for earlier, later in pairwise(key for key in STAGES if key in self.stage_ages):
            if self.stage_ages[later] <= self.stage_ages[earlier]:
                message = f"{STAGES[later].name} must begin later than {STAGES[earlier].name}"
                raise FieldError(message, "stage_ages", later)
        return self

    @property
    def look(self) -> Drawing:
        return Drawing(self.drawing or (self.key if self.key in CREATURES else "helmet"), self.picture)

    @property
    def nature(self) -> str:
        """What the creature is. A stored catalogue never changes, so these lines are not in it."""
        return NATURES.get(self.key, f"{self.body[:1].upper()}{self.body[1:]}." if self.body else "")

    @property
    def aptitudes(self) -> list[tuple[str, Aptitude]]:
        return [(key.title(), self.disciplines[key]) for key in RACIAL_DISCIPLINES]

    def average(self, discipline: str) -> int:
        return self.disciplines[discipline].average if discipline in self.disciplines else 0

    def stage_at(self, age: int) -> Stage | None:
        """The life stage that an age suggests, where the species' ages are known."""
        reached = [stage for key, stage in STAGES.items() if self.stage_ages.get(key, age + 1) <= age]
        return reached[-1] if reached else None


class Skill(StarflightEntry):
    group: Annotated[str, OneOf(GROUPS), Heading("Rules"), Field(title="Discipline or Attribute")]
    starflight_group: Annotated[
        Discipline | None,
        Field(
            title="In Starflight style",
            description="Where an Attribute's skill goes in the style that has no Attributes.",
        ),
    ] = None
    boosts: Annotated[
        Line | None,
        Refers("skills", also={MELEE_DAMAGE: "Melee damage"}),
        Field(description="What gains 1 for each full 10 points in this skill."),
    ] = None


class Trait(StarflightEntry):
    minimum: Annotated[Points, Heading("Rules"), Field(description="Below 0, it can be a Complication.")]
    maximum: Annotated[Points, Field(description="Above 0, it can be a Talent.")]
    adds_to: Annotated[
        tuple[Annotated[str, OneOf(TRAIT_TARGETS)], ...],
        Field(description="A Talent's points are added to these, and a Complication's are taken off."),
    ] = ()
    as_talent: Annotated[
        Line,
        Field(title="As a Talent", description="For a trait with both sides, such as Steady under fire."),
        OMITTED_IF_EMPTY,
    ] = ""
    as_complication: Annotated[
        Line, Field(title="As a Complication", description="Such as Easily rattled."), OMITTED_IF_EMPTY
    ] = ""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.maximum < self.minimum:
            raise FieldError("the maximum is below the minimum", "maximum")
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
    kind: Annotated[GearKind, Heading("Figures")] = "gear"
    price: Annotated[Amount, Field(title="Price (MU)")] = Decimal("0.00")
    damage: Annotated[GearFigure, Field(description="For a weapon.")] = 0
    lethal: bool = True
    ahp: Annotated[GearFigure, Field(title="AHP", description="For armor.")] = 0
    shp: Annotated[GearFigure, Field(title="SHP", description="For a shield.")] = 0
    hd: Annotated[Points, Field(title="HD", description="Changes hit difficulty while equipped.")] = 0

    @property
    def effects(self) -> str:
        effects = [
            (self.damage, f"{self.damage} {'lethal' if self.lethal else 'non-lethal'} damage"),
            (self.ahp, f"{self.ahp} AHP"),
            (self.shp, f"{self.shp} SHP"),
            (self.hd, f"HD {self.hd:+d}"),
        ]
        return ", ".join(text for value, text in effects if value)


class Gear(GearFigures, StarflightEntry):
    model_config = StarflightEntry.model_config

    attack: Annotated[
        WeaponKind | None,
        OMITTED_IF_NONE,
        Field(description="If empty, a built-in weapon keeps its own, and the owner of another chooses."),
    ] = None

    @field_validator("attack")
    @classmethod
    def _unless_built_in(cls, attack: str | None, info: ValidationInfo) -> str | None:
        """Saying what a built-in weapon already is does not alter it."""
        return None if attack == BUILT_IN_KINDS.get(info.data.get("key", "")) else attack

    @model_validator(mode="after")
    def _figures_suit_the_kind(self) -> Self:
        for figure, kind in (KIND_OF_FIGURE | {"attack": "weapon"}).items():
            if getattr(self, figure) and self.kind != kind:
                raise FieldError(f"this counts only when the kind is {kind.title()}", figure)
        return self

    def uses(self, field: str) -> bool:
        return field != "lethal" or self.kind == "weapon"


PRIORITIES = Field(max_length=MAX_PRIORITIES)


class Role(StarflightEntry):
    """What a quick build aims for. Each list starts with what matters most, and may be empty."""

    crew: Annotated[bool, Field(title="A post in the crew", description="Other roles are for NPCs.")] = False
    disciplines: Annotated[
        tuple[Discipline, ...], PRIORITIES, Ranked(), Heading("What a quick build aims for, best first")
    ] = ()
    attributes: Annotated[tuple[Annotated[str, OneOf(ATTRIBUTES)], ...], PRIORITIES, Ranked()] = ()
    skills: Annotated[tuple[SkillKey, ...], PRIORITIES, Ranked()] = ()
    talents: Annotated[tuple[TraitKey, ...], PRIORITIES, Ranked()] = ()
    complications: Annotated[tuple[TraitKey, ...], PRIORITIES, Ranked()] = ()
    kit: Annotated[tuple[GearKey, ...], PRIORITIES, Ranked()] = ()

    @model_validator(mode="after")
    def _names_nothing_twice(self) -> Self:
        for field, keys in self:
            for place, key in enumerate(keys if isinstance(keys, tuple) else ()):
                if key in keys[:place]:
                    raise FieldError(f"{field} names “{key}” twice", field, place)
        return self


class Catalogue(catalogue.Catalogue):
    species: Annotated[Entries[Species], Section("species")] = ()
    skills: Annotated[Entries[Skill], Section("skill")] = ()
    traits: Annotated[Entries[Trait], Section("trait")] = ()
    equipment: Annotated[Entries[Gear], Section("item", sale_option="allowed_equipment")] = ()
    roles: Annotated[Entries[Role], Section("role")] = ()

    @property
    def species_by_key(self) -> dict[str, Species]:
        return self.by_key("species")

    @property
    def skills_by_key(self) -> dict[str, Skill]:
        return self.by_key("skills")

    @property
    def traits_by_key(self) -> dict[str, Trait]:
        return self.by_key("traits")

    @property
    def equipment_by_key(self) -> dict[str, Gear]:
        return self.by_key("equipment")

    @property
    def roles_by_key(self) -> dict[str, Role]:
        return self.by_key("roles")
