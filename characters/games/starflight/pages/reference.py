"""What the rules reference lists."""

from typing import Any

from ..rules.game import STARFLIGHT
from ..rules.stages import STAGES
from .age import stage_in_words
from .equipment import KIND_TITLES as GEAR_TITLES
from .traits import KIND_TITLES as TRAIT_TITLES


def reference() -> dict[str, Any]:
    rulebook = STARFLIGHT.rulebook({})
    catalogue = rulebook.catalogue
    return {
        "species": catalogue.species,
        "skill_groups": rulebook.skills_by_group.items(),
        "trait_kinds": [
            (title, [trait for trait in catalogue.traits if trait.kind == kind])
            for kind, title in TRAIT_TITLES.items()
        ],
        "gear_kinds": [
            (title, [gear for gear in catalogue.equipment if gear.kind == kind])
            for kind, title in GEAR_TITLES.items()
        ],
        "stages": [(stage.name, stage_in_words(stage)) for stage in STAGES.values()],
    }
