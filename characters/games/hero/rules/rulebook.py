"""The budgets, and a table's options together with its catalogue."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from characters.rules import base
from characters.rules.catalogue import CatalogueEntry, offered
from characters.rules.schema import FrozenModel
from .catalogue import TEMPLATE_KINDS, Ability, Catalogue, Template
from .characteristics import POINT, in_points
from .pricing import granted_by, template_cost
from .renaming import new_names

# Each budget has the key of the step on which it is spent.
BUDGETS = {"race": 20, "archetype": 25, "disposition": 15, "background": 10, "sets": 50, "abilities": 30}
BUDGET_NAMES = TEMPLATE_KINDS | {"sets": "Characteristic Sets", "abilities": "Further abilities"}
SET_COUNT = 5
MOST_OF_A_SET = 2
ADVISED_SPEED, MOST_SPEED = 3, 4
COMPLICATION_POINTS = 50
STARTING_SILVER = 250


class Options(FrozenModel):
    own_templates: Annotated[bool, Field(title="Players may fill in their own templates")] = True


class Rulebook(base.Rulebook):
    options: Options
    catalogue: Catalogue

    def templates_for(self, kind: str) -> list[Template]:
        return [template for template in offered(self.catalogue.templates) if template.kind == kind]

    def followers(self, arrivals: Sequence[tuple[str, CatalogueEntry]]) -> list[tuple[str, CatalogueEntry]]:
        """A template's grant follows a renamed option."""
        known = self.catalogue.by_key("abilities")
        renamed = {
            (entry.key, old): new
            for _, entry in arrivals
            if isinstance(entry, Ability) and entry.key in known
            for old, new in new_names(known[entry.key], entry).items()
        }
        changed: list[tuple[str, CatalogueEntry]] = []
        for template in self.catalogue.templates:
            grants = tuple(
                grant.model_copy(update={"option": renamed.get((grant.ability, grant.option), grant.option)})
                for grant in template.abilities
            )
            if grants != template.abilities:
                changed.append(("templates", template.changed(abilities=grants)))
        return changed

    def obstacle(self) -> str:
        if len(offered(self.catalogue.sets)) * MOST_OF_A_SET < SET_COUNT:
            return f"Players would have too few Characteristic Sets to choose {SET_COUNT}."
        if not offered(self.catalogue.complications):
            return "Players would have no complication to choose."
        return next(filter(None, map(self._fault_in, offered(self.catalogue.templates))), "")

    def _fault_in(self, template: Template) -> str:
        for grant in granted_by(template, self.catalogue):
            known = [option.name for option in grant.entry.all_options]
            if unknown := [name for name in grant.options if name not in known]:
                return (
                    f"{template.name} gives {grant.entry.name} the option “{unknown[0]}”, which it lacks. "
                    f"Its options are: {'; '.join(known) or 'none'}."
                )
        cost, budget = template_cost(template, self.catalogue), BUDGETS[template.kind]
        if cost > budget * POINT:
            return f"{template.name} would cost {in_points(cost)}, and its budget is {budget}."
        return ""
