"""A table's options, together with its catalogue."""

from decimal import Decimal
from functools import cached_property
from itertools import accumulate
from typing import Annotated, Literal

from pydantic import Field

from characters.rules import base
from characters.rules.catalogue import MAX_ENTRIES, CatalogueEntry, offered
from characters.rules.schema import Amount, FrozenModel
from characters.rules.shapes import FieldError, OneOf
from .catalogue import MOST_PER_SIDE, Catalogue, GearKey, Skill, Species, SpeciesKey, Trait
from .groups import DISCIPLINES, GROUPS
from .stages import StageKey

STYLE_NAMES = {"rpg": "RPG style", "starflight": "Starflight style"}


class Options(FrozenModel):
    style: Annotated[Literal["rpg", "starflight"], OneOf(STYLE_NAMES), Field(title="Stat style")] = "rpg"
    d10x10: Annotated[
        Literal["0-90", "10-100"], OneOf({"0-90": "0–90", "10-100": "10–100"}), Field(title="A d10x10 reads")
    ] = "0-90"
    free_outfit: Annotated[bool, Field(title="One outfit is free")] = True
    # At 0 none is on sale, and the GM grants them.
    course_price: Annotated[Amount, Field(title="Price of a training course (MU)")] = Decimal("0.00")
    # A GM's restrictions. None allows everything.
    allowed_species: (
        Annotated[tuple[SpeciesKey, ...], Field(title="Species for PCs", max_length=MAX_ENTRIES)] | None
    ) = None
    allowed_life_stages: Annotated[tuple[StageKey, ...] | None, Field(title="Life stages for PCs")] = None
    allowed_equipment: (
        Annotated[tuple[GearKey, ...], Field(title="Gear on sale", max_length=MAX_ENTRIES)] | None
    ) = None
    required_method: Annotated[Literal["rolled", "average"] | None, Field(title="Disciplines")] = None

    def allows_species(self, key: str) -> bool:
        return self.allowed_species is None or key in self.allowed_species

    def allows_stage(self, key: str) -> bool:
        return self.allowed_life_stages is None or key in self.allowed_life_stages

    def allows_gear(self, key: str | None) -> bool:
        return self.allowed_equipment is None or key in self.allowed_equipment

    def allows_method(self, method: str) -> bool:
        return self.required_method in (None, method)


UNRESTRICTED = Options()


class Rulebook(base.Rulebook):
    options: Options
    catalogue: Catalogue

    def obstacle(self) -> str:
        if not any(self.options.allows_species(each.key) for each in offered(self.catalogue.species)):
            return "Players would have no species to choose."
        for group in GROUPS:
            if not any(skill.group == group for skill in offered(self.catalogue.skills)):
                return f"{group.title()} would have no skill to spend its points on. Add another first."
        return ""

    def conflict(self, entry: CatalogueEntry) -> FieldError | None:
        """A species on offer must be able to take its compulsory traits."""
        for species in offered(self.catalogue.species):
            for place, needed in enumerate(species.compulsory_traits):
                trait = self.catalogue.traits_by_key[needed.trait]
                is_species = isinstance(entry, Species) and entry.key == species.key
                if not (is_species or (isinstance(entry, Trait) and entry.key == trait.key)):
                    continue
                duty, row = f"{species.name} must take {trait.name}", ("compulsory_traits", place)
                if trait.retired and is_species:
                    return FieldError(f"{duty}, which is retired. Restore it first.", *row, "trait")
                if trait.retired:
                    return FieldError(f"{duty}. Change or retire that species first.")
                if not trait.minimum <= needed.points <= trait.maximum:
                    span = f"{trait.minimum:+d} to {trait.maximum:+d}"
                    bound = "minimum" if needed.points < trait.minimum else "maximum"
                    message = f"{duty} at {needed.points:+d}, which is outside a range of {span}."
                    return FieldError(message, *((*row, "points") if is_species else (bound,)))
        return _overload(entry) if isinstance(entry, Species) and not entry.retired else None

    @property
    def has_attributes(self) -> bool:
        return self.options.style == "rpg"

    @cached_property
    def skills_by_group(self) -> dict[str, list[Skill]]:
        """The groups that this style uses, each with its skills in list order."""
        skills = self.catalogue.skills
        groups = {
            group: [skill for skill in skills if skill.group == group]
            for group in (GROUPS if self.has_attributes else DISCIPLINES)
        }
        if not self.has_attributes:
            for skill in sorted(skills, key=lambda skill: skill.name):
                if skill.starflight_group and skill.group not in groups:
                    groups[skill.starflight_group].append(skill)
        return groups

    @cached_property
    def group_of_skill(self) -> dict[str, str]:
        return {skill.key: group for group, skills in self.skills_by_group.items() for skill in skills}


def _overload(species: Species) -> FieldError | None:
    """Points at the row that takes a side over its limit."""
    for side, sign in (("Talents", 1), ("Complications", -1)):
        sizes = [max(sign * needed.points, 0) for needed in species.compulsory_traits]
        for place, total in enumerate(accumulate(sizes)):
            if total > MOST_PER_SIDE:
                duty = f"{species.name} must take {sum(sizes)} points of {side}"
                message = f"{duty}, and the limit is {MOST_PER_SIDE}."
                return FieldError(message, "compulsory_traits", place, "points")
    return None
