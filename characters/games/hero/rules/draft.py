"""A hero's choices. The bounds here keep data sane; the game's rules are findings."""

from dataclasses import replace
from typing import Annotated, ClassVar, cast

from pydantic import Field

from characters.rules import base
from characters.rules.checkpoints import Ledger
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
from characters.rules.schema import Line, Prose, Row, Whole, number_rows
from characters.rules.shapes import OneOf
from .catalogue import (
    TEMPLATE_KINDS,
    Ability,
    Changes,
    CharacteristicSet,
    Complication,
    Count,
    Gear,
    GearFigures,
    Template,
)
from .experience import EXPERIENCE, ExperienceAward
from .pricing import Purchase, granted_by
from .rulebook import Rulebook

MAX_HERO_POINTS = 500
MAX_ABILITIES = 200
MAX_COMPLICATIONS = 50
OWN_CHANGES = {kind: f"{'racial' if kind == 'race' else kind}_characteristics" for kind in TEMPLATE_KINDS}

# Unknown keys are looked up against the catalogue afterwards, where the message can suggest the right one.
LookupKey = Annotated[str, Field(max_length=60)]


class Profile(GearNotes, base.Profile):
    concept: Line = ""
    gender: Line = ""
    age: Line = ""
    homeland: Line = ""
    appearance: Prose = ""


class PricedChoice(Row):
    subject: Line = ""
    options: Annotated[dict[Line, Count], Field(max_length=30)] = {}


class AbilityChoice(PricedChoice):
    ability: LookupKey
    budget: Annotated[str, OneOf([*TEMPLATE_KINDS, "abilities"])] = "abilities"


class ComplicationChoice(PricedChoice):
    complication: LookupKey


class Item(GearFigures, Row):
    key: LookupKey | None = None
    quantity: StackSize = 1
    equipped: bool = True

    @property
    def cost(self) -> int:
        return self.price * self.quantity


class Build(base.Build):
    hero_points: Annotated[Whole, Field(ge=0, le=MAX_HERO_POINTS)] = 0
    race: LookupKey | None = None
    archetype: LookupKey | None = None
    disposition: LookupKey | None = None
    background: LookupKey | None = None
    template_names: dict[Annotated[str, OneOf(TEMPLATE_KINDS)], Line] = {}
    racial_characteristics: Changes = {}
    archetype_characteristics: Changes = {}
    disposition_characteristics: Changes = {}
    background_characteristics: Changes = {}
    sets: Annotated[list[LookupKey], Field(max_length=100)] = []
    abilities: Annotated[list[AbilityChoice], Field(max_length=MAX_ABILITIES)] = []
    complications: Annotated[list[ComplicationChoice], Field(max_length=MAX_COMPLICATIONS)] = []
    equipment: Annotated[list[Item], Field(max_length=200)] = []

    def own_changes(self, kind: str) -> dict[str, int]:
        return cast(dict[str, int], getattr(self, OWN_CHANGES[kind]))

    def has_own(self, kind: str) -> bool:
        """Whether the player has filled in any of this template."""
        return any(self.own_changes(kind).values()) or any(row.budget == kind for row in self.abilities)

    def buy(self, gear: Gear, row_id: str = "") -> None:
        for item in self.equipment:
            if item.key == gear.key and item.figures() == gear.figures():
                item.quantity += 1
                return
        self.equipment.append(Item.model_validate({"id": row_id, "key": gear.key, **gear.figures()}))
        number_rows(self.equipment)


def as_listed(draft: "Draft", item: Item) -> Item:
    """One from the shop follows the catalogue in all but the price paid."""
    gear = draft.rulebook.catalogue.by_key("equipment").get(item.key or "")
    return item.model_copy(update=gear.figures() | {"price": item.price}) if gear else item


class HeroProgress(PlainKitProgress[Item]):
    version = 2

    @classmethod
    def as_built(cls, draft: "Draft") -> list[Item]:
        return [item.model_copy() for item in draft.build.equipment]

    def as_listed(self, draft: "Draft", item: Item) -> Item:
        return as_listed(draft, item)


AnyEntry = Annotated[
    ExperienceAward
    | CounterChange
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

    progress_model: ClassVar[type[HeroProgress]] = HeroProgress

    @property
    def kit(self) -> list[Item]:
        """As played."""
        return HeroProgress.of(self).equipment if self.ledger else self.build.equipment

    @property
    def experience(self) -> int:
        """All that has been awarded, spent or not."""
        return self.progress.net(EXPERIENCE.key)

    @property
    def may_fill_templates(self) -> bool:
        return self.rulebook.options.own_templates or self.build.kind == "npc"

    def template(self, kind: str) -> Template | None:
        return self.rulebook.catalogue.by_key("templates").get(getattr(self.build, kind) or "")

    def template_name(self, kind: str) -> str:
        template = self.template(kind)
        return self.build.template_names.get(kind) or (template.name if template else "")

    def sets(self) -> list[tuple[CharacteristicSet, int]]:
        """Each set that is taken, with how many times."""
        keys, sets = self.build.sets, self.rulebook.catalogue.by_key("sets")
        return [(sets[key], keys.count(key)) for key in dict.fromkeys(keys)]

    def purchases(self) -> list[Purchase[Ability]]:
        """The templates' abilities come first, so that the player's own improve on them."""
        catalogue = self.rulebook.catalogue
        granted = [
            replace(grant, budget=kind)
            for kind in TEMPLATE_KINDS
            if (template := self.template(kind))
            for grant in granted_by(template, catalogue)
        ]
        return granted + [
            Purchase(catalogue.by_key("abilities")[row.ability], row.subject, row.options, row.id, row.budget)
            for row in self.build.abilities
        ]

    def complications(self) -> list[Purchase[Complication]]:
        entries = self.rulebook.catalogue.by_key("complications")
        return [
            Purchase(entries[row.complication], row.subject, row.options, row.id)
            for row in self.build.complications
        ]
