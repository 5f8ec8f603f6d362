"""What the rules reference lists."""

from typing import Any

from characters.rules.starsiege.catalogue import Catalogue
from characters.rules.starsiege.methods import ATTRIBUTES, METHODS


def reference() -> dict[str, Any]:
    return {
        "attributes": ATTRIBUTES,
        "methods": METHODS.values(),
        "catalogue": Catalogue.built_in(),
    }
