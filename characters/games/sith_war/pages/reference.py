"""What the rules reference lists."""

from typing import Any

from characters.rules.data_files import load_toml
from characters.web.shop import aisles
from ..rules.catalogue import Catalogue
from .classes import class_cards
from .equipment import KIND_TITLES
from .feats import feat_list
from .species import species_card


def reference() -> dict[str, Any]:
    catalogue = Catalogue.built_in()
    return {
        "catalogue": catalogue,
        "species_cards": [species_card(each, catalogue) for each in catalogue.species],
        "class_cards": class_cards(catalogue),
        "feats": feat_list(catalogue),
        "aisles": aisles(catalogue.equipment, KIND_TITLES),
        "errata": load_toml(Catalogue.__module__, "rulings")["errata"],
    }
