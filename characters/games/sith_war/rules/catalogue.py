"""The Sith War's catalogue. The built-in entries are in data/."""

from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from characters.rules import catalogue
from characters.rules.catalogue import CatalogueEntry, Entries, Section
from characters.rules.schema import Amount, FrozenModel, Key, Line, Name, Whole
from characters.rules.shapes import AlsoWritten, FieldError, Heading, OneOf, Ranked, Refers
from .terms import ATTRIBUTES, BONUSES, SIZES, TOP_LEVEL, WEAPON_GROUPS

MAX_CREDITS = 999_999_999

SpeciesKey = Annotated[Key, Refers("species")]
ClassKey = Annotated[Key, Refers("classes")]
SkillKey = Annotated[Key, Refers("skills")]
FeatKey = Annotated[Key, Refers("feats")]
LanguageKey = Annotated[Key, Refers("languages")]
GearKey = Annotated[Key, Refers("equipment")]
Attribute = Annotated[str, OneOf(tuple(ATTRIBUTES))]
Bonus = Annotated[Whole, Field(ge=-30, le=30)]
Count = Annotated[Whole, Field(ge=0, le=30)]
Credits = Annotated[Whole, Field(ge=0, le=MAX_CREDITS)]
SkillKeys = Annotated[tuple[SkillKey, ...], Field(max_length=100)]
FeatKeys = Annotated[tuple[FeatKey, ...], Field(max_length=30)]


def _check_column(text: str) -> str:
    cells = text.split()
    if not 0 < len(cells) <= TOP_LEVEL or not all(c.isascii() and c.isdigit() and len(c) < 3 for c in cells):
        raise ValueError(f"give 1 to {TOP_LEVEL} numbers below 100 with spaces between, such as 0 1 2 3")
    return text


Column = Annotated[
    Line,
    AfterValidator(_check_column),
    Field(description="A number for each level. The last one carries on."),
]


def _as_faces(threat: int) -> int:
    return 21 - threat if threat > 10 else threat


THREAT_RANGE = AlsoWritten(r"(1[1-9]|20) ?[-–—−] ?20")
Threat = Annotated[
    Whole,
    Field(
        ge=1,
        le=20,
        description="For a critical on 19–20, give 19 or 2. It is saved as 2, the count of rolls.",
    ),
    THREAT_RANGE,
    BeforeValidator(THREAT_RANGE.shortened),
    AfterValidator(_as_faces),
]


class Grant(FrozenModel):
    feat: FeatKey
    choice: Annotated[Key | None, Field(title="For (a key, such as lightsaber)")] = None


Grants = Annotated[tuple[Grant, ...], Field(max_length=60)]


class SkillBonus(FrozenModel):
    skill: SkillKey
    bonus: Bonus
    subject: Annotated[Line, Field(title="Only in the field")] = ""


class Boon(CatalogueEntry):
    """What a species or a feat adds."""

    bonuses: Annotated[dict[Annotated[str, OneOf(BONUSES)], Bonus], Heading("What it gives")] = {}
    skills: Annotated[tuple[SkillBonus, ...], Field(title="Skill bonuses", max_length=20)] = ()
    grants: Annotated[Grants, Field(title="Free feats")] = ()


class Species(Boon):
    attributes: Annotated[dict[Attribute, Bonus], Heading("Body and mind")] = {}
    size: Literal["small", "medium", "large"] = "medium"
    speed: Annotated[Count, Field(title="Speed (m)")] = 10
    adaptable: Annotated[bool, Field(title="An extra feat and extra skill points, like a Human")] = False
    primitive: Annotated[bool, Field(title="Primitive and simple weapons replace a class's groups")] = False
    needs_approval: Annotated[bool, Field(title="Needs the GM's approval")] = True
    languages: Annotated[tuple[LanguageKey, ...], Heading("Languages"), Field(max_length=30)] = ()
    unwritten: Annotated[bool, Field(title="Does not write its own languages")] = False
    own_speech_only: Annotated[bool, Field(title="Can speak no other language")] = False


FeatureKind = Literal[
    "note",
    "bonus-feat",
    "force-training",
    "knight-feat",
    "skill-emphasis",
    "class-skill",
    "instant-mastery",
    "tech-specialty",
    "lightsaber-damage",
]


class Feature(FrozenModel):
    level: Annotated[Whole, Field(ge=1, le=TOP_LEVEL)]
    name: Name
    kind: FeatureKind = "note"
    detail: Line = ""  # a later feature of the same name replaces it
    skill: SkillKey | None = None
    bonus: Annotated[Count, Field(title="Bonus to that skill")] = 0

    def __str__(self) -> str:
        return f"{self.level}: {self.name}"


class CharacterClass(CatalogueEntry):
    die: Annotated[Whole, Field(ge=2, le=20, title="Vitality die")] = 8
    skill_points: Annotated[Count, Field(title="Skill points a level")] = 4
    credits: Annotated[Credits, Field(title="Starting credits")] = 5000
    tradition: Annotated[Literal["none", "adept", "jedi"], Field(title="Force tradition")] = "none"
    gm_feats: Annotated[bool, Field(title="The GM grants its bonus feats")] = False
    bab: Annotated[Column, Heading("Level table"), Field(title="Base attack")] = "0"
    fortitude: Column = "0"
    reflex: Column = "0"
    will: Column = "0"
    defense: Column = "0"
    reputation: Column = "0"
    skills: Annotated[SkillKeys, Heading("Skills"), Field(title="Class skills")] = ()
    first_emphasis: Annotated[SkillKeys, Field(title="Skill Emphasis at level 1 is one of")] = ()
    grants: Annotated[Grants, Heading("Feats and features"), Field(title="Starting feats")] = ()
    bonus_feats: Grants = ()
    features: Annotated[tuple[Feature, ...], Field(max_length=60)] = ()

    def at(self, column: str, level: int) -> int:
        return int(getattr(self, column).split()[:level][-1])

    @property
    def vitality(self) -> int:
        return self.die * 3 // 4


class Skill(CatalogueEntry):
    attribute: Attribute = "intelligence"
    trained_only: bool = False
    armor_penalty: Annotated[bool, Field(title="Armor's check penalty applies")] = False
    has_subjects: Annotated[bool, Field(title="Learned one field at a time")] = False
    subjects: Annotated[tuple[Name, ...], Field(title="Suggested fields", max_length=40)] = ()
    feat: Annotated[FeatKey | None, Field(title="Force skill, opened by")] = None
    side: Literal["light", "dark"] | None = None


class Feat(Boon):
    choice: Annotated[
        Literal["skill", "weapon-group", "exotic-weapon", "weapon", "starship"] | None,
        Field(title="Taken for one"),
    ] = None
    chosen_bonus: Annotated[Count, Field(title="Bonus to that skill, or to that weapon's attacks")] = 0
    stacks: Annotated[bool, Field(title="Can be taken again")] = False
    offered_as: Literal["force-training", "knight-feat"] | None = None
    only_for: Annotated[Key | None, Field(title="When so offered, only for (a key)")] = None
    needs: Annotated[Grants, Heading("Prerequisites"), Field(title="Feats needed")] = ()
    excludes: Annotated[FeatKeys, Field(title="Not with")] = ()
    scores: Annotated[dict[Attribute, Count], Field(title="Least scores")] = {}
    ranks: Annotated[dict[SkillKey, Count], Field(title="Least ranks", max_length=10)] = {}
    bab: Annotated[Count, Field(title="Least base attack")] = 0
    force_level: Annotated[Count, Field(title="Least Force level")] = 0
    jedi_level: Annotated[Count, Field(title="Least Jedi level")] = 0
    dark_side_points: Annotated[Count, Field(title="Least Dark Side Points")] = 0


class Language(CatalogueEntry):
    learnable: Annotated[bool, Field(title="Outsiders can learn it")] = True
    speakable: Annotated[bool, Field(title="Outsiders can speak it")] = True


class Gear(CatalogueEntry):
    kind: Literal["weapon", "armor", "gear"] = "gear"
    price: Credits = 0
    weight: Annotated[Amount, Field(title="Weight (kg)")] = Decimal("0.00")
    group: Annotated[
        Annotated[str, OneOf(WEAPON_GROUPS | {"exotic": "exotic weapons"})] | None, Heading("Weapons")
    ] = None
    damage: Annotated[Line, Field(description="Such as 3d6, or 1d8/1d6 for two ends.")] = ""
    threat: Threat = 1
    ranged: bool = False
    range: Line = ""
    stun: Annotated[Line, Field(title="Stun DC")] = ""
    size: Annotated[str, OneOf(SIZES)] = "medium"
    lightsaber: bool = False
    dexterity: Annotated[Count, Field(title="Dexterity needed to learn it")] = 0
    armor_class: Annotated[Literal["light", "medium", "heavy", "powered"] | None, Heading("Armor")] = None
    dr: Annotated[Count, Field(title="DR")] = 0
    max_dexterity: Annotated[Count | None, Field(title="Most Dexterity bonus")] = None
    check_penalty: Count = 0
    slowing: Annotated[Count, Field(title="Speed lost (m)")] = 0

    @model_validator(mode="after")
    def _has_its_kinds_figures(self) -> Self:
        if self.kind == "weapon" and not self.group:
            raise FieldError("A weapon needs a group.", "group")
        if self.kind == "armor" and not self.armor_class:
            raise FieldError("Armor needs a class.", "armor_class")
        return self

    @property
    def effects(self) -> str:
        if self.kind == "armor":
            limit = "" if self.max_dexterity is None else f", Dex bonus up to +{self.max_dexterity}"
            return f"{self.armor_class}, DR {self.dr}{limit}, checks {-self.check_penalty:+d}"
        group = WEAPON_GROUPS.get(self.group or "", self.group)
        return ", ".join(filter(None, [self.damage, self.range, self.stun and f"stun DC {self.stun}", group]))


class Role(CatalogueEntry):
    """A guide for quick builds, each list in order of preference."""

    classes: Annotated[tuple[ClassKey, ...], Ranked(), Field(title="Classes, in turn", max_length=20)] = ()
    attributes: Annotated[tuple[Attribute, ...], Ranked(), Field(max_length=6)] = ()
    skills: Annotated[SkillKeys, Ranked()] = ()
    feats: Annotated[FeatKeys, Ranked()] = ()
    kit: Annotated[tuple[GearKey, ...], Ranked(), Field(max_length=20)] = ()
    dark_side: bool = False


class Catalogue(catalogue.Catalogue):
    species: Annotated[Entries[Species], Section("species")] = ()
    classes: Annotated[Entries[CharacterClass], Section("class")] = ()
    skills: Annotated[Entries[Skill], Section("skill")] = ()
    feats: Annotated[Entries[Feat], Section("feat")] = ()
    languages: Annotated[Entries[Language], Section("language")] = ()
    equipment: Annotated[Entries[Gear], Section("item")] = ()
    roles: Annotated[Entries[Role], Section("role")] = ()
