"""Step 4."""

from functools import partial
from typing import NamedTuple

from characters.builder.controls import Control, Option
from characters.rules.catalogue import offered
from characters.rules.findings import Finding
from characters.rules.search import has_words
from characters.services.revisions import Edit
from characters.web.fields import LINE, SWITCH, LossField, WholeField
from ..rules.build import TraitChoice
from ..rules.catalogue import MAX_POINTS, MOST_PER_SIDE, Trait
from ..rules.spending import may_take, new_trait
from ..rules.trait_wording import effect_of, side_names
from ..rules.traits import Side, TakenTrait, sides
from .page import StarflightPage

SIZE = WholeField(MAX_POINTS, 1)
COMPLICATION_SIZE = LossField(MAX_POINTS, 1)
SIDES = (Option("talent", "Talent"), Option("complication", "Complication"))
KIND_TITLES = {"variable": "Variable traits", "talent": "Talents", "complication": "Complications"}


class TraitRow(NamedTuple):
    name: str
    taken: TakenTrait
    size: Control
    note: Control
    side: Control | None
    involuntary: Control | None
    remove_action: str

    @property
    def effect(self) -> str:
        return effect_of(self.taken.entry, self.taken.choice.points)

    @property
    def controls(self) -> list[Control]:
        return [control for control in (self.size, self.side, self.note, self.involuntary) if control]


class Offer(NamedTuple):
    trait: Trait
    available: bool
    suits_role: bool
    rows: list[TraitRow]  # one for each time that it is taken
    actions: list[tuple[str, str]]  # each button's value, and the side that it takes

    @property
    def sides(self) -> tuple[str, ...]:
        return side_names(self.trait) if self.trait.kind == "variable" else ()


class TraitGroup(NamedTuple):
    kind: str
    title: str
    offers: list[Offer]

    @property
    def suited(self) -> int:
        return sum(offer.suits_role for offer in self.offers)


class Meter(NamedTuple):
    name: str
    side: Side
    findings: list[Finding]


class TraitsPage(StarflightPage):
    heading = "Pick your traits"
    intro = (
        "Talents cost points and Complications pay them. "
        "Take from 5 to 50 points of each, with at least one of each worth 5 or more."
    )
    most_per_side = MOST_PER_SIDE

    def build_form(self) -> None:
        self.rows = [self._row(taken) for taken in self.sheet.traits]
        names = {side.name: f"{side.name.lower()}s" for side in sides(self.draft)}
        self.meters = [
            Meter(names[side.name], side, self.findings.get(names[side.name], []))
            for side in sides(self.draft)
        ]
        self.search = self.offer_search()
        offers = [self._offer(trait) for trait in offered(self.draft.rulebook.catalogue.traits)]
        found = sorted(filter(self._is_found, offers), key=lambda offer: not offer.suits_role)
        shown = {
            each.key for each in self.shortlists.of("traits", [each.trait for each in found], searched=True)
        }
        found = [offer for offer in found if offer.trait.key in shown]
        self.groups = [
            TraitGroup(kind, title, listed)
            for kind, title in KIND_TITLES.items()
            if (listed := [offer for offer in found if offer.trait.kind == kind])
        ]

    @property
    def tally(self) -> str:
        return ", ".join(f"{meter.side.name}s\N{NO-BREAK SPACE}{meter.side.total}" for meter in self.meters)

    @property
    def is_overspent(self) -> bool:
        return any(meter.side.total > MOST_PER_SIDE for meter in self.meters)

    @property
    def has_complications(self) -> bool:
        return any(row.involuntary for row in self.rows)

    def _is_found(self, offer: Offer) -> bool:
        words = [offer.trait.name, offer.trait.description, *offer.sides, self.role * offer.suits_role]
        return not self.search or has_words(" ".join(words), self.search)

    def _row(self, taken: TakenTrait) -> TraitRow:
        choice, entry = taken.choice, taken.entry
        name = f"traits.{choice.id}"
        side = involuntary = None
        on_wrong_side = taken.is_complication != (entry.kind == "complication")
        if entry.kind == "variable" or on_wrong_side:
            value = "complication" if taken.is_complication else "talent"
            side = self.choice(f"{name}.side", f"{entry.name} as", SIDES, value, partial(_set_side, choice))
        if taken.is_complication or choice.involuntary:
            involuntary = self.attribute(f"{name}.involuntary", "Acquired in play", SWITCH, choice)
        size = COMPLICATION_SIZE if taken.is_complication else SIZE
        return TraitRow(
            name,
            taken,
            self.control(
                f"{name}.size", f"{entry.name} points", size, abs(choice.points), partial(_resize, choice)
            ),
            self.attribute(f"{name}.note", f"{entry.name} note", LINE, choice),
            side,
            involuntary,
            self.removal("traits", self.draft.build.traits, choice, entry.name),
        )

    def _offer(self, trait: Trait) -> Offer:
        actions = [
            (
                self.action(f"take:{trait.key}:{side.value}", partial(self._take, trait, side.value)),
                side.label,
            )
            for side in SIDES
            if trait.kind in ("variable", side.value)
        ]
        role = self.draft.role
        suits_role = bool(role and trait.key in (*role.talents, *role.complications))
        rows = [row for row in self.rows if row.taken.choice.trait == trait.key]
        return Offer(trait, may_take(self.draft, trait), suits_role, rows, actions)

    def _take(self, trait: Trait, side: str, _edit: Edit) -> None:
        if may_take(self.draft, trait):
            self.draft.build.traits.append(
                new_trait(trait, self.new_id(), as_complication=side == "complication")
            )


def _resize(choice: TraitChoice, size: int) -> None:
    choice.points = -size if choice.points < 0 else size


def _set_side(choice: TraitChoice, side: str) -> None:
    choice.points = abs(choice.points) * (-1 if side == "complication" else 1)
