"""Templates, sets, abilities, complications and equipment. The built-in entries are the files in data/."""

from collections import Counter
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from characters.rules import catalogue
from characters.rules.catalogue import Entries, Section
from characters.rules.schema import OMITTED_IF_EMPTY, FrozenModel, Key, Line, Model, Name, Whole
from characters.rules.shapes import FieldError, Heading, OneOf, Ranked, Refers
from .characteristics import POINT, ROLLED, SHORT_NAMES, cost_of, in_points

MAX_CHANGE = 99
MAX_COUNT = 99
MAX_PRICE = 99_999
SET_COST = 10
TEMPLATE_KINDS = {
    "race": "Race and culture",
    "archetype": "Archetype",
    "disposition": "Disposition",
    "background": "Background",
}
ABILITY_KINDS = {"skill": "Skills", "talent": "Talents", "perk": "Perks"}
GEAR_KINDS = {"weapon": "Weapons", "armor": "Armor", "gear": "Gear"}
FAMILIARITY, BONUS = "Familiarity only", "+1 to the roll"

Change = Annotated[Whole, Field(ge=-MAX_CHANGE, le=MAX_CHANGE)]
Count = Annotated[Whole, Field(ge=0, le=MAX_COUNT)]
Changes = dict[Annotated[str, OneOf(SHORT_NAMES)], Change]
Rolled = Annotated[str, OneOf({key: SHORT_NAMES[key] for key in ROLLED})]
AbilityKey = Annotated[Key, Refers("abilities")]


class HeroOrigin(StrEnum):
    RULEBOOK = "rulebook"  # the quick start
    STANDARD = "standard"  # HERO 6th edition's own costs
    HOUSE = "house"


class HeroEntry(catalogue.CatalogueEntry):
    origin: HeroOrigin = HeroOrigin.HOUSE


class PriceOption(FrozenModel):
    """Options that name the same part are alternatives. One with no part is an extra."""

    name: Name
    part: Line = ""
    points: Change = 0
    most: Annotated[Count, Field(ge=1, title="Most times")] = 1
    multiplies: Annotated[bool, Field(title="Adds the whole price again")] = False
    characteristic: Annotated[Rolled | None, Field(title="Rolls on")] = None
    roll: Annotated[Annotated[Whole, Field(ge=3, le=18)] | None, Field(title="Or a fixed roll")] = None

    def __str__(self) -> str:
        worth = "the price again" if self.multiplies else f"{self.points:+d} pt"
        return f"{self.name} ({worth}{' each' * (self.most > 1)})"


class Priced(HeroEntry):
    """What an ability and a complication share: points that add up from a base and some options."""

    points: Annotated[Count, Field(title="Base points")] = 0
    subject: Annotated[Line, Field(description="What a player must specify, such as “Which language?”")] = ""
    examples: Annotated[tuple[Name, ...], Field(max_length=8, description="Answers for quick builds.")] = ()
    options: Annotated[
        tuple[PriceOption, ...],
        Heading("Variations"),
        Field(
            max_length=24, description="A player takes one option of each part, and any that have no part."
        ),
    ] = ()

    @model_validator(mode="after")
    def _option_names_differ(self) -> Self:
        for name, count in Counter(option.name for option in self.all_options).items():
            if count > 1:
                raise FieldError(f"two options are named “{name}”", "options")
        return self

    @property
    def all_options(self) -> tuple[PriceOption, ...]:
        return self.options

    @cached_property
    def parts(self) -> dict[str, list[PriceOption]]:
        names = dict.fromkeys(option.part for option in self.options if option.part)
        return {name: [option for option in self.options if option.part == name] for name in names}

    @cached_property
    def extras(self) -> list[PriceOption]:
        return [option for option in self.all_options if not option.part]


class Ability(Priced):
    kind: Annotated[Literal["skill", "talent", "perk"], Heading("Kind and roll")] = "skill"
    characteristic: Annotated[Rolled | None, Field(title="Rolls on")] = None
    bonus_cost: Annotated[Count, Field(title="Cost of +1 to the roll", description="0 if not for sale.")] = 0
    familiarity: Annotated[bool, Field(description="May be taken for 1 point, with a roll of 8-.")] = False
    effect: Annotated[
        Line,
        OMITTED_IF_EMPTY,
        Heading("What it does"),
        Field(description="For the sheet. A number in braces is for each level, as in “+{2} to swim”."),
    ] = ""
    resistant_defense: Annotated[Count, OMITTED_IF_EMPTY, Field(title="Resistant PD and ED a level")] = 0
    initiative: Annotated[Change, OMITTED_IF_EMPTY, Field(title="DEX for acting first, a level")] = 0
    ocv: Annotated[Change, OMITTED_IF_EMPTY, Field(title="OCV a level")] = 0
    dcv: Annotated[Change, OMITTED_IF_EMPTY, Field(title="DCV a level")] = 0

    @property
    def all_options(self) -> tuple[PriceOption, ...]:
        options = list(self.options)
        if self.bonus_cost:
            options.append(PriceOption(name=BONUS, points=self.bonus_cost, most=MAX_COUNT))
        if self.familiarity:
            options.append(PriceOption(name=FAMILIARITY, points=1 - self.points, roll=8))
        return tuple(options)


class Complication(Priced):
    pass


class CharacteristicSet(HeroEntry):
    characteristics: Annotated[Changes, Field(min_length=1, description=f"Worth up to {SET_COST} points.")]

    @model_validator(mode="after")
    def _is_within_its_share(self) -> Self:
        if (cost := cost_of(self.characteristics)) > SET_COST * POINT:
            raise FieldError(f"these cost {in_points(cost)}, and a set has {SET_COST}", "characteristics")
        return self


class Grant(FrozenModel):
    ability: AbilityKey
    subject: Line = ""
    option: Annotated[Line, Field(title="Option, by name")] = ""
    bonus: Annotated[Count, Field(title="Bonus to the roll")] = 0

    @property
    def options(self) -> dict[str, int]:
        return {name: count for name, count in ((self.option, 1), (BONUS, self.bonus)) if name and count}


class Template(HeroEntry):
    kind: Annotated[
        str, OneOf(TEMPLATE_KINDS), Field(description="Sets its budget: 20, 25, 15 or 10 points.")
    ]
    characteristics: Changes = {}
    abilities: Annotated[tuple[Grant, ...], Field(max_length=15)] = ()
    suggested_sets: Annotated[tuple[Annotated[Key, Refers("sets")], ...], Heading("For quick builds")] = ()
    suggested_abilities: Annotated[tuple[AbilityKey, ...], Ranked(), Field(max_length=15)] = ()
    suggested_equipment: Annotated[
        tuple[Annotated[Key, Refers("equipment")], ...], Ranked(), Field(max_length=15)
    ] = ()


class GearFigures(Model):
    """What an item copies from the catalogue."""

    name: Name
    kind: Literal["weapon", "armor", "gear"] = "gear"
    price: Annotated[Whole, Field(ge=0, le=MAX_PRICE, title="Price (SP)")]
    damage: Annotated[Line, Field(description="For a weapon, such as “1d6+1 killing”.")] = ""
    defense: Annotated[Count, Field(description="The resistant PD and ED that it adds while equipped.")] = 0

    @property
    def effects(self) -> str:
        return ", ".join(
            filter(None, [self.damage, f"+{self.defense} resistant PD and ED" if self.defense else ""])
        )

    def figures(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in GearFigures.model_fields}


class Gear(GearFigures, HeroEntry):
    pass


class Catalogue(catalogue.Catalogue):
    templates: Annotated[Entries[Template], Section("template")] = ()
    sets: Annotated[Entries[CharacteristicSet], Section("set"), Field(title="Characteristic Sets")] = ()
    abilities: Annotated[Entries[Ability], Section("ability")] = ()
    complications: Annotated[Entries[Complication], Section("complication")] = ()
    equipment: Annotated[Entries[Gear], Section("item")] = ()
