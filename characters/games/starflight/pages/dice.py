"""Steps 5 and 6: rolling, and placing the rolls."""

from functools import partial
from typing import Any, NamedTuple

from characters.builder.controls import Control, Option, store_points
from characters.builder.dice import DicePanel, dice_panel
from characters.builder.pools import PoolCard, Share, tally
from characters.rules.figures import counted
from characters.rules.limits import Limits
from characters.services.revisions import Edit
from characters.table_rules import table_rules
from ..rules.allotments import Allotment, highest_start, training_maximum
from ..rules.catalogue import Species
from ..rules.draft import Draft
from ..rules.groups import DISCIPLINES
from ..rules.quick.adviser import Advice, advise
from ..rules.scores import Group
from ..rules.sheet import Sheet
from ..rules.spending import place_roll
from ..rules.stash import rearranging
from .page import ABOUT_GROUPS, POOL_POINTS, StarflightPage

METHODS = (
    Option("rolled", "Roll six dice", "Place one roll on each Discipline."),
    Option("average", "Take the averages", "Your species' average in each, and 0 in Command."),
)


class Die(NamedTuple):
    value: str
    trade: str  # what placing it here does to the training maximum
    is_free: bool
    is_too_high: bool
    copies: int


class PlacementRow(NamedTuple):
    group: Group
    start: int
    control: Control | None
    dice: list[Die]

    @property
    def about(self) -> str:
        return ABOUT_GROUPS[self.group.key]


class DiceSection(NamedTuple):
    allotment: Allotment
    panel: DicePanel | None
    rows: list[PlacementRow]
    card: PoolCard | None


class RollingPage(StarflightPage):
    def section(self, species: Species, allotment: Allotment) -> DiceSection:
        build = self.draft.build
        panel = dice_panel(self, allotment.purpose) if allotment.dice else None
        rows = [
            self._row(species, allotment, self.sheet.groups[key], panel.results if panel else [])
            for key in allotment.groups
        ]
        pool = allotment.pool(build)
        card = (
            self._pool_card(allotment)
            if allotment.step == "attributes" and (pool.size or pool.spent)
            else None
        )
        return DiceSection(allotment, panel, rows, card)

    def _row(self, species: Species, allotment: Allotment, group: Group, rolls: list[int]) -> PlacementRow:
        build = self.draft.build
        start = allotment.start(build, group.key)
        if not rolls:
            return PlacementRow(group, start, None, [])
        placed = [build.assigned.get(key) for key in allotment.groups]
        limit = highest_start(species, group.key)
        dice = [
            Die(
                str(roll),
                str(training_maximum(self.draft, species, group.key, roll)) if group.is_discipline else "",
                is_free=placed.count(roll) < rolls.count(roll),
                is_too_high=limit is not None and roll > limit,
                copies=rolls.count(roll),
            )
            for roll in sorted(set(rolls), reverse=True)
        ]
        control = self.choice(
            f"assigned.{group.key}",
            f"Roll on {group.name}",
            [Option(die.value, die.value) for die in dice],
            build.assigned.get(group.key),
            lambda roll: place_roll(build, allotment, group.key, int(roll)),
        )
        control.findings = [finding for finding in control.findings if finding.code != "roll-unplaced"]
        return PlacementRow(group, start, control, dice)

    def _pool_card(self, allotment: Allotment) -> PoolCard:
        build = self.draft.build
        shares = []
        for key in allotment.groups:
            added, store = build.attribute_pool.get(key, 0), store_points(build.attribute_pool, key)
            control = self.control(f"attribute_pool.{key}", key.title(), POOL_POINTS, added, store)
            shares.append(
                Share(
                    control,
                    allotment.pool_size,
                    self.sheet.groups[key].adult.score,
                    self.hints.get(f"group.{key}", ""),
                )
            )
        title, pool = f"{allotment.purpose.title()} pool", allotment.pool(build)
        return self.offer(
            PoolCard(f"pool.{allotment.purpose}", title, counted(pool.size, "points"), pool, shares)
        )


class DisciplinesPage(RollingPage):
    heading = "Roll your Disciplines"
    intro = (
        "Disciplines are a crew's six trades. Tap a roll to place it, and mind the trade: "
        "the higher you start, the lower the most you can ever train to."
    )

    @classmethod
    def has_choice(cls, draft: Draft, sheet: Sheet, limits: Limits) -> bool:
        if not draft.species or sheet.allotments["disciplines"].dice:
            return True
        return not draft.species.synthetic and draft.restrictions.allows_method("rolled")

    def build_form(self) -> None:
        self.method = self.disciplines = None
        self.advice: list[tuple[Advice, str]] = []
        if not (species := self.draft.species):
            return
        if not species.synthetic:
            method = self.draft.build.discipline_method
            allows = self.draft.restrictions.allows_method
            options = [each for each in METHODS if each.value == method or allows(each.value)]
            self.method = self.choice(
                "discipline_method", "Method", options, method, self._use, disturbs=True
            )
        self.disciplines = self.section(species, self.sheet.allotments["disciplines"])
        crew = table_rules().crew_strengths(self.character)
        for advice in advise(self.draft, dict(zip(DISCIPLINES, crew, strict=False))):
            name = f"advice:{advice.title}:{list(advice.placement.values())}"
            self.advice.append((advice, self.action(name, partial(self._follow, advice))))

    def _follow(self, advice: Advice, _edit: Edit) -> str:
        self.draft.build.assigned.update(advice.placement)
        return f"Placed the rolls: {advice.title.lower()}"

    def _use(self, method: Any) -> None:
        with rearranging(self.draft):
            self.draft.build.discipline_method = method


class AttributesPage(RollingPage):
    heading = "Roll your Attributes"
    intro = (
        "Attributes are your body and mind. Durability gives the dice and the pool for the body, "
        "and Learning Rate for the mind. "
        "Place one roll on each Attribute, then share out both pools in full."
    )

    @classmethod
    def has_choice(cls, draft: Draft, sheet: Sheet, limits: Limits) -> bool:
        return draft.rulebook.has_attributes

    def build_form(self) -> None:
        species = self.draft.species
        self.sections = [
            self.section(species, allotment)
            for allotment in self.sheet.allotments.values()
            if species and allotment.step == self.step
        ]

    @property
    def tally(self) -> str:
        return tally([section.card for section in self.sections if section.card]) or super().tally
