"""A table's options, together with its catalogue."""

from decimal import Decimal
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from characters.rules import game
from characters.rules.schema import Amount, FrozenModel, Key
from characters.rules.starflight.catalogue import MAX_ENTRIES, MELEE_DAMAGE, Catalogue, Skill, built_in
from characters.rules.starflight.groups import DISCIPLINES, GROUPS
from characters.rules.starflight.stages import StageKey

STYLE_NAMES = {"rpg": "RPG style", "starflight": "Starflight style"}

Keys = Annotated[tuple[Key, ...], Field(max_length=MAX_ENTRIES)]


class Options(FrozenModel):
    style: Literal["rpg", "starflight"] = "rpg"
    d10x10: Literal["0-90", "10-100"] = "0-90"
    free_outfit: bool = True
    course_price: Amount = Decimal("0.00")  # at 0 none is on sale, and the GM grants them
    # A GM's restrictions. None allows everything.
    allowed_species: Keys | None = None
    allowed_life_stages: tuple[StageKey, ...] | None = None
    allowed_equipment: Keys | None = None
    required_method: Literal["rolled", "average"] | None = None

    def allows_species(self, key: str) -> bool:
        return self.allowed_species is None or key in self.allowed_species

    def allows_stage(self, key: str) -> bool:
        return self.allowed_life_stages is None or key in self.allowed_life_stages

    def allows_gear(self, key: str | None) -> bool:
        return self.allowed_equipment is None or key in self.allowed_equipment

    def allows_method(self, method: str) -> bool:
        return self.required_method in (None, method)


UNRESTRICTED = Options()


class Rules(Options):
    """The `rules` field of a character file."""

    house: Catalogue = Catalogue()

    @model_validator(mode="after")
    def _names_only_known_entries(self) -> Self:
        catalogue = self.catalogue
        compulsory = [needed.trait for species in self.house.species for needed in species.compulsory_traits]
        boosted = [skill.boosts for skill in self.house.skills if skill.boosts not in (None, MELEE_DAMAGE)]
        roles, traits = self.house.roles, catalogue.traits_by_key
        for field, keys, known in (
            ("house.skills boosts", boosted, catalogue.skills_by_key),
            ("house.species compulsory_traits", compulsory, traits),
            ("house.roles skills", [key for role in roles for key in role.skills], catalogue.skills_by_key),
            ("house.roles talents", [key for role in roles for key in role.talents], traits),
            ("house.roles complications", [key for role in roles for key in role.complications], traits),
            ("house.roles kit", [key for role in roles for key in role.kit], catalogue.equipment_by_key),
            ("allowed_species", self.allowed_species or (), catalogue.species_by_key),
            ("allowed_equipment", self.allowed_equipment or (), catalogue.equipment_by_key),
        ):
            if unknown := [key for key in keys if key not in known]:
                raise ValueError(f"{field} names “{unknown[0]}”, which no catalogue has")
        return self

    @cached_property
    def catalogue(self) -> Catalogue:
        return built_in().with_entries(self.house)

    def resolve(self) -> "Rulebook":
        options = Options.model_validate(self.model_dump(exclude={"house"}))
        return Rulebook(options=options, catalogue=self.catalogue)


class Rulebook(game.Rulebook):
    options: Options
    catalogue: Catalogue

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
