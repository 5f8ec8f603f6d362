"""Steps 2 to 5: a template from the catalogue, or one that the player fills in."""

from typing import NamedTuple

from characters.builder.controls import Control, Option, store_points
from characters.services.revisions import Edit
from characters.web.fields import LINE, WholeField
from ..rules.catalogue import MAX_CHANGE, TEMPLATE_KINDS, Catalogue, Template
from ..rules.characteristics import CHARACTERISTICS, GROUPS, SHORT_NAMES, in_points
from ..rules.pricing import Holding, granted_by, hold, template_cost
from ..rules.sheet import Score
from .abilities import AbilityPicker

CHANGE = WholeField(MAX_CHANGE, -MAX_CHANGE, stride=1)
OWN = "-"


class TemplateCard(NamedTuple):
    entry: Template
    cost: str
    changes: list[tuple[str, int]]
    abilities: list[Holding]


def card_for(template: Template, catalogue: Catalogue) -> TemplateCard:
    changes = [
        (name, change) for key, name in SHORT_NAMES.items() if (change := template.characteristics.get(key))
    ]
    cost = in_points(template_cost(template, catalogue))
    return TemplateCard(template, cost, changes, hold(granted_by(template, catalogue)))


class TemplatePage(AbilityPicker):
    template_name = "template"

    def build_form(self) -> None:
        draft, kind = self.draft, self.step
        chosen = draft.template(kind)
        on_offer = self.shortlists.of("templates", draft.rulebook.templates_for(kind))
        templates = {each.key: each for each in (*on_offer, chosen) if each}
        self.cards = [card_for(each, draft.rulebook.catalogue) for each in templates.values()]
        self.has_own = draft.build.has_own(kind)
        options = [*(Option(key, each.name) for key, each in templates.items()), Option(OWN, "My own")]
        value = chosen.key if chosen else OWN
        self.template = self.choice(kind, TEMPLATE_KINDS[kind], options, value, self._choose)
        self.clear_action = self.action("clear:own", self._clear) if self.has_own else ""
        if draft.may_fill_templates or self.has_own:
            name = draft.build.template_names.get(kind, "")
            self.own_name = self.control("own.name", "Its name", LINE, name, self._rename)
            self.groups = {group: [self._change(key) for key in keys] for group, keys in GROUPS.items()}
            self.add_abilities(may_add=draft.may_fill_templates)

    def _change(self, key: str) -> tuple[Control, Score]:
        changes, label = self.draft.build.own_changes(self.step), f"Change to {CHARACTERISTICS[key].short}"
        control = self.control(f"own.{key}", label, CHANGE, changes.get(key, 0), store_points(changes, key))
        return control, self.sheet.score(key)

    def _choose(self, key: str) -> None:
        if key not in (OWN, getattr(self.draft.build, self.step)):
            self._rename("")  # the name was for what this replaces
        setattr(self.draft.build, self.step, None if key == OWN else key)

    def _rename(self, name: str) -> None:
        names = self.draft.build.template_names | {self.step: name}
        self.draft.build.template_names = {kind: each for kind, each in names.items() if each}

    def _clear(self, _edit: Edit) -> str:
        build = self.draft.build
        build.own_changes(self.step).clear()
        build.abilities = [row for row in build.abilities if row.budget != self.step]
        self._rename("")
        return "Cleared what you filled in"


class RacePage(TemplatePage):
    heading = "Choose a race and culture"
    intro = "What you were born to, and how your people raised you. It is worth 20 points."


class ArchetypePage(TemplatePage):
    heading = "Choose an archetype"
    intro = "What you do when trouble comes. It is worth 25 points."


class DispositionPage(TemplatePage):
    heading = "Choose a disposition"
    intro = "How you meet the world. It is worth 15 points."


class BackgroundPage(TemplatePage):
    heading = "Choose a background"
    intro = "What you did before adventuring. It is worth 10 points."
