"""What the rules reference lists."""

from typing import Any

from ..rules.catalogue import TEMPLATE_KINDS, Catalogue
from ..rules.characteristics import CHARACTERISTICS, changes_in_words
from ..rules.rulebook import BUDGET_NAMES, BUDGETS
from .abilities import ABILITY_GROUPS, group_of
from .templates import card_for


def reference() -> dict[str, Any]:
    catalogue = Catalogue.built_in()
    return {
        "budgets": [(BUDGET_NAMES[key], size) for key, size in BUDGETS.items()],
        "characteristics": CHARACTERISTICS.values(),
        "sets": [(entry, changes_in_words(entry.characteristics)) for entry in catalogue.sets],
        "templates": {
            title: [card_for(each, catalogue) for each in catalogue.templates if each.kind == kind]
            for kind, title in TEMPLATE_KINDS.items()
        },
        "priced": {
            title: [each for each in catalogue.abilities if group_of(each) == title]
            for title in ABILITY_GROUPS
        }
        | {"Complications": catalogue.complications},
        "equipment": catalogue.equipment,
    }
