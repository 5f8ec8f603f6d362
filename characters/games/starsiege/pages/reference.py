"""What the rules reference lists."""

from typing import Any

from ..rules.catalogue import Catalogue
from ..rules.methods import ATTRIBUTES, METHODS


def reference() -> dict[str, Any]:
    return {
        "attributes": ATTRIBUTES,
        "methods": METHODS.values(),
        "catalogue": Catalogue.built_in(),
    }
