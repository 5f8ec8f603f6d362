"""A Starflight character's choices. The bounds here keep data sane; the game's rules are findings."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field

from characters.rules import base
from characters.rules.gear_notes import MAX_NOTES, GearNotes
from characters.rules.kit_entries import StackSize
from characters.rules.schema import OMITTED_IF_EMPTY, Amount, Line, Name, Prose, Row, Whole
from .catalogue import GearFigures, Points, Size
from .groups import Purpose
from .stages import LateStageKey, StageKey
from .weapon_kinds import WeaponKind

MAX_POOL_POINTS = 99_999
MAX_AGE = 99_999
MAX_TRAITS = 60
MAX_SPECIALIZATIONS = 60
MAX_ITEMS = 200

# Unknown keys are looked up against the catalogue afterwards, where the message can suggest the right one.
LookupKey = Annotated[str, Field(max_length=60)]
PoolPoints = Annotated[Whole, Field(ge=-MAX_POOL_POINTS, le=MAX_POOL_POINTS)]
SkillMap = Annotated[dict[LookupKey, Points], Field(max_length=500)]
GroupMap = Annotated[dict[LookupKey, PoolPoints], Field(max_length=50)]


class Profile(GearNotes, base.Profile):
    gender: Line = ""
    billet: Line = ""
    age: Annotated[Whole, Field(ge=0, le=MAX_AGE)] | None = None
    height_m: Amount | None = None
    weight_kg: Amount | None = None
    size_class: Size | None = None
    handedness: Line = ""
    marks: Prose = ""
    # By the item's id, where the catalogue does not say. As description, it needs no approval.
    weapon_kinds: Annotated[
        dict[Annotated[str, Field(max_length=16)], WeaponKind], Field(max_length=MAX_NOTES), OMITTED_IF_EMPTY
    ] = {}

    def set_weapon_kind(self, item_id: str, kind: str) -> None:
        self.weapon_kinds.pop(item_id, None)
        if kind:  # One outlasts its weapon's sale, which may be undone, so the oldest make room.
            self.weapon_kinds = dict([*self.weapon_kinds.items(), (item_id, kind)][-MAX_NOTES:])


class TraitChoice(Row):
    trait: LookupKey
    points: Points
    note: Line = ""
    involuntary: bool = False


class Specialization(Row):
    skill: LookupKey
    name: Name
    points: Points = 0
    ageing: dict[LateStageKey, Points] = {}


class Item(GearFigures, Row):
    key: LookupKey | None = None
    quantity: StackSize = 1
    equipped: bool = True

    @property
    def cost(self) -> Decimal:
        return self.price * self.quantity


class Build(base.Build):
    species: LookupKey | None = None
    role: LookupKey | None = None  # guides quick builds, and changes no figure
    hero_points: PoolPoints = 0
    traits: Annotated[list[TraitChoice], Field(max_length=MAX_TRAITS)] = []
    discipline_method: Literal["rolled", "average"] = "rolled"
    rolls: dict[Purpose, Annotated[list[Points], Field(max_length=20)]] = {}
    assigned: GroupMap = {}
    attribute_pool: GroupMap = {}
    general_pool: GroupMap = {}
    skills: SkillMap = {}
    specializations: Annotated[list[Specialization], Field(max_length=MAX_SPECIALIZATIONS)] = []
    life_stage: StageKey = "adult"
    ageing: dict[LateStageKey, SkillMap] = {}
    equipment: Annotated[list[Item], Field(max_length=MAX_ITEMS)] = []
