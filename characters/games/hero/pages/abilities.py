"""Steps 7 and 8, and the list of abilities that a template's page offers too."""

from functools import partial
from typing import NamedTuple

from characters.builder.presets import offer_presets
from characters.rules.catalogue import offered
from characters.rules.search import has_words
from characters.services.revisions import Edit
from characters.web.fields import WholeField
from ..rules.catalogue import ABILITY_KINDS, BONUS, FAMILIARITY, Ability, Priced
from ..rules.draft import MAX_HERO_POINTS, AbilityChoice, ComplicationChoice
from ..rules.effects import in_words
from ..rules.pricing import Holding, Purchase, is_rolled
from ..rules.rulebook import COMPLICATION_POINTS
from .page import HeroPage

HERO_POINTS = WholeField(MAX_HERO_POINTS)
SKILL_GROUPS = {"dex": "Agility skills", "int": "Intellect skills", "pre": "Interaction skills"}
ABILITY_GROUPS = [*SKILL_GROUPS.values(), "Other skills", "Talents", "Perks"]


class Offer(NamedTuple):
    entry: Priced
    points: int  # as it is first added
    is_taken: bool
    action: str
    effect: str = ""


def group_of(ability: Ability) -> str:
    if ability.kind != "skill":
        return ABILITY_KINDS[ability.kind]
    return SKILL_GROUPS.get(ability.characteristic or "", "Other skills")


class AbilityPicker(HeroPage):
    """Its abilities are paid for from the budget of its step."""

    def add_abilities(self, *, may_add: bool = True) -> None:
        self.rows = [
            self.priced_row("abilities", purchase, paid, holding.roll)
            for holding in self.sheet.abilities
            for purchase, paid in holding.payments
            if purchase.row_id and purchase.budget == self.step
        ]
        order = [row.id for row in self.draft.build.abilities]
        self.rows.sort(key=lambda row: order.index(row.purchase.row_id))
        self.search = self.offer_search()
        held = {holding.best.entry.key for holding in self.sheet.abilities}
        groups: dict[str, list[Offer]] = {title: [] for title in ABILITY_GROUPS}
        entries = offered(self.draft.rulebook.catalogue.abilities) if may_add else []
        found = [each for each in entries if has_words(f"{each.name} {group_of(each)}", self.search)]
        shown = {each.key for each in self.shortlists.of("abilities", found, searched=may_add)}
        for entry in entries:
            is_spent = entry.key in held and is_rolled(entry) and not entry.subject
            action = (
                "" if is_spent else self.action(f"take:{entry.key}", partial(self._take, entry.key, "", {}))
            )
            if entry.key in shown:
                first = Purchase(entry, "", {})
                price, effect = first.price.value, in_words(first, 1)
                groups[group_of(entry)].append(Offer(entry, price, entry.key in held, action, effect))
        self.offer_groups = {title: offers for title, offers in groups.items() if offers}

    def _take(self, key: str, subject: str, options: dict[str, int], _edit: Edit) -> None:
        self.draft.build.abilities.append(
            AbilityChoice(id=self.new_id(), ability=key, subject=subject, options=options, budget=self.step)
        )


class AbilitiesPage(AbilityPicker):
    heading = "Add skills, talents and perks"
    intro = "You have 30 points for more abilities, and any that your hero level and experience add."

    def build_form(self) -> None:
        self.add_abilities()
        self.inherited = [
            (holding, self._improvement(holding, number))
            for number, holding in enumerate(self.sheet.abilities)
            if holding.payments[0][0].budget != self.step
        ]
        self.hero_points = self.attribute("hero_points", "Extra points", HERO_POINTS, self.draft.build)
        self.presets = offer_presets(self)

    def _improvement(self, holding: Holding, number: int) -> str:
        best = holding.best
        if not (holding.roll and best.entry.bonus_cost) or holding.payments[-1][0].budget == self.step:
            return ""
        options = {
            option.name: count for option, count in best.taken if option.name not in (BONUS, FAMILIARITY)
        }
        options |= {} if best.options.get(FAMILIARITY) else {BONUS: 1}
        improve = partial(self._take, best.entry.key, best.subject, options)
        return self.action(f"improve:{best.entry.key}:{number}", improve)


class ComplicationsPage(HeroPage):
    heading = "Choose your complications"
    intro = "Take 50 points of them. They buy nothing: they tell your GM what trouble you want to meet."
    needed = COMPLICATION_POINTS

    def build_form(self) -> None:
        self.rows = [
            self.priced_row("complications", each, each.price.value) for each in self.sheet.complications
        ]
        taken = {row.complication for row in self.draft.build.complications}
        self.offers = [
            Offer(
                entry,
                Purchase(entry, "", {}).price.value,
                entry.key in taken,
                self.action(f"take:{entry.key}", partial(self._take, entry.key)),
            )
            for entry in self.shortlists.of(
                "complications", offered(self.draft.rulebook.catalogue.complications)
            )
        ]

    @property
    def tally(self) -> str:
        return f"{self.sheet.figures['complications']} of {self.needed}"

    def _take(self, key: str, _edit: Edit) -> None:
        self.draft.build.complications.append(ComplicationChoice(id=self.new_id(), complication=key))
