"""A StarSiege character's choices. The bounds here keep data sane; the game's rules are findings."""

from typing import Annotated, ClassVar

from pydantic import Field

from characters.rules import base
from characters.rules.checkpoints import Ledger
from characters.rules.choices import SHARED_PROFILE_LABELS
from characters.rules.gear_notes import GearNotes
from characters.rules.kit_entries import (
    Equipping,
    PlainHandover,
    PlainParting,
    PlainPurchase,
    PlainReceipt,
    StackSize,
)
from characters.rules.kit_progress import PlainKitProgress
from characters.rules.ledger import CounterChange, Retirement, Reversal
from characters.rules.schema import OMITTED_IF_EMPTY, Line, Name, Prose, Row, Whole
from .catalogue import MAX_BONUS, MAX_ROWS, Change, Options, Role, Rulebook
from .methods import CONVERTED_FROM, METHODS, AbilityKey, AttributeKey, Method, MethodKey

MAX_POINTS = 99
PROFILE_LABELS = {
    "species": "Species",
    "homeworld": "Homeworld",
    "gear": "Gear",
    **SHARED_PROFILE_LABELS,
    "notes": "Notes for the team",
}

Points = Annotated[Whole, Field(ge=0, le=MAX_POINTS)]


class Profile(GearNotes, base.Profile):
    species: Line = ""
    homeworld: Line = ""
    gear: Prose = ""


class TakenModifier(Row):
    """An enhancement or a drawback. One from the catalogue is a copy."""

    name: Name
    attribute: AttributeKey
    amount: Change

    @property
    def effect(self) -> str:
        return f"{self.attribute.title()} {self.amount:+d}"


class TakenBundle(Row):
    name: Name


class Specialty(Row):
    name: Name
    bonus: Annotated[Whole, Field(ge=1, le=MAX_BONUS)] = 1


class Build(base.Build):
    role: Annotated[str, Field(max_length=60)] | None = None  # guides quick builds, and changes no figure
    method: MethodKey = "3d6"
    rolls: Annotated[list[Points], Field(max_length=20)] = []
    ratings: dict[AttributeKey, Points] = {}  # as placed or bought, before `raises`
    cc_scores: Annotated[dict[AbilityKey, Points], OMITTED_IF_EMPTY] = {}  # for the conversion method
    hero_points: Points = 0
    low_total_grant: Points = 0
    lucky_grant: bool = False
    raises: dict[AttributeKey, Points] = {}  # where the hero points and the grants go
    modifiers: Annotated[list[TakenModifier], Field(max_length=MAX_ROWS)] = []
    bundles: Annotated[list[TakenBundle], Field(max_length=MAX_ROWS)] = []
    specialties: Annotated[list[Specialty], Field(max_length=MAX_ROWS)] = []
    size: Annotated[Points, Field(ge=1)] = 10
    blend_mental: bool = False
    strength_shift: Annotated[Whole, Field(ge=-MAX_POINTS, le=MAX_POINTS)] = 0


class Item(Row):
    name: Name
    price: Annotated[Whole, Field(ge=0, le=0)] = 0  # the game has no money
    quantity: StackSize = 1
    equipped: bool = True


class StarSiegeProgress(PlainKitProgress[Item]):
    version = 2

    @classmethod
    def basis_of(cls, draft: base.Draft) -> str:
        return str(cls.version)


AnyEntry = Annotated[
    CounterChange
    | Retirement
    | Reversal
    | PlainPurchase[Item]
    | PlainParting
    | PlainHandover
    | PlainReceipt[Item]
    | Equipping,
    Field(discriminator="kind"),
]


class Draft(base.Draft):
    profile: Profile
    build: Build
    rulebook: Rulebook
    ledger: Ledger[AnyEntry] = Field(default_factory=Ledger)

    progress_model: ClassVar[type[StarSiegeProgress]] = StarSiegeProgress

    @property
    def kit(self) -> list[Item]:
        """All of it comes in play."""
        return StarSiegeProgress.of(self).equipment

    @property
    def method(self) -> Method:
        return METHODS[self.build.method]

    @property
    def ratings(self) -> dict[str, int]:
        """Those that are placed, bought or converted so far, before any extra points."""
        if not self.method.is_converted:
            return self.build.ratings
        scores = self.build.cc_scores
        return {
            key: sum(scores[each] for each in sources) // len(sources)
            for key, sources in CONVERTED_FROM.items()
            if all(map(scores.get, sources))
        }

    @property
    def role(self) -> Role | None:
        return self.rulebook.catalogue.by_key("roles").get(self.build.role or "")

    @property
    def restrictions(self) -> Options:
        """A GM's restrictions bind the players' characters, and not the GM's own NPCs."""
        return self.rulebook.options if self.build.kind == "pc" else Options()
