"""What a GM needs to know of a build, and moving one to a table's rules."""

from .allotments import allotments
from .catalogue import GearFigures
from .draft import Draft
from .kit import FOLLOWED_FIGURES
from .rulebook import Rulebook
from .stages import late_stages_reached


def adopt(draft: Draft, rulebook: Rulebook) -> None:
    build, catalogue = draft.build, rulebook.catalogue
    _follow_catalogue(draft, rulebook)
    draft.rulebook = rulebook
    if build.species not in catalogue.species_by_key:
        build.species = None
    if build.role not in catalogue.roles_by_key:
        build.role = None
    build.traits = [choice for choice in build.traits if choice.trait in catalogue.traits_by_key]
    build.specializations = [each for each in build.specializations if each.skill in catalogue.skills_by_key]
    for points in (build.skills, *build.ageing.values()):
        for unknown in points.keys() - catalogue.skills_by_key.keys():
            del points[unknown]
    for item in build.equipment:
        if item.key not in catalogue.equipment_by_key:
            item.key = None


def _follow_catalogue(draft: Draft, rulebook: Rulebook) -> None:
    """An unaltered item takes the new catalogue's figures, and keeps the price paid."""
    for item in draft.build.equipment:
        old, new = (
            each.catalogue.equipment_by_key.get(item.key or "") for each in (draft.rulebook, rulebook)
        )
        if old and new and all(getattr(item, name) == getattr(old, name) for name in FOLLOWED_FIGURES):
            for name in FOLLOWED_FIGURES:
                setattr(item, name, getattr(new, name))


def worth(draft: Draft) -> int:
    """Hero points, starting scores and age's net gain. Traits only trade points, so they change nothing."""
    if not draft.species:
        stand_in = draft.build.model_copy(update={"species": draft.rulebook.catalogue.species[0].key})
        draft = draft.model_copy(update={"build": stand_in})
    total = draft.build.hero_points
    for allotment in allotments(draft).values():
        start = sum(allotment.fixed.values())
        if dice := allotment.dice:
            average = len(allotment.groups) * (dice.totals[0] + dice.totals[-1]) // 2
            start = sum(draft.build.rolls.get(allotment.purpose) or [average])
        total += start * (2 if allotment.doubled else 1) + allotment.pool_size
    for stage in late_stages_reached(draft.stage):
        total += stage.discipline_gain + sum(map(stage.attribute_change, draft.rulebook.skills_by_group))
    return total


def off_catalogue(draft: Draft) -> list[str]:
    found, figures = [], set(GearFigures.model_fields)
    catalogue = draft.rulebook.catalogue
    by_name = {gear.name: gear for gear in catalogue.equipment}
    for item in draft.build.equipment:
        listed = catalogue.equipment_by_key.get(item.key or "") or by_name.get(item.name)
        if not listed:
            found.append(f"Added by hand: {_in_words(item)}.")
        elif item.model_dump(include=figures) != listed.model_dump(include=figures):
            found.append(f"{_in_words(item)} differs from the catalogue's {_in_words(listed)}.")
    return found


def _in_words(gear: GearFigures) -> str:
    return f"{gear.name} ({', '.join(filter(None, [gear.kind, f'{gear.price} MU', gear.effects]))})"
