"""Starflight's quick builds, behind the interface that every game shares."""

from collections.abc import Iterator
from random import Random
from typing import cast

from characters.rules import base
from characters.rules.catalogue import offered
from characters.rules.limits import NO_LIMITS, Limits
from characters.rules.quick import QuickBuilder, Recipe, Roll
from ..ageing import placements
from ..allotments import Allotment, allotments
from ..catalogue import Role
from ..draft import Draft
from ..rulebook import Rulebook
from ..stages import ADULT, STAGES
from .description import fill_description
from .first_choices import fill_life_stage, fill_species, starting_drafts
from .kit import fill_kit
from .pools import fill_attribute_pool, fill_general_pool
from .roles import NO_ROLE, groups_of, guiding_role
from .rolls import place_rolls
from .skills import fill_group, fill_placement
from .traits import fill_traits

# Traits follow the rolls, so that they can pay for points already spent. Looks follow the life stage.
FINISHING_ORDER = (
    "concept",
    "species",
    "disciplines",
    "attributes",
    "traits",
    "skills",
    "age",
    "description",
    "equipment",
)
MOST_FREE_REROLLS = 100


class StarflightQuickBuilder(QuickBuilder[Draft]):
    def menus(self, rulebook: base.Rulebook) -> dict[str, dict[str, str]]:
        catalogue = cast(Rulebook, rulebook).catalogue
        return {
            "species": {species.key: species.name for species in offered(catalogue.species)},
            "role": {
                role.key: role.name
                for role in sorted(offered(catalogue.roles), key=lambda role: not role.crew)
            },
            "life_stage": {key: stage.name for key, stage in STAGES.items()},
        }

    def role_name(self, draft: Draft) -> str:
        return draft.role.name if draft.role else ""

    def starting_drafts(self, rulebook: base.Rulebook, recipe: Recipe, generator: Random) -> Iterator[Draft]:
        blank, levels = self.game.new_draft(rulebook), self.game.hero_levels
        blank.build.kind = "npc" if recipe.is_npc else "pc"
        standard = levels.presets[levels.default]
        blank.build.hero_points = standard if recipe.hero_points is None else recipe.hero_points
        return starting_drafts(blank, recipe, generator)

    def finish(self, draft: Draft, generator: Random, roll: Roll, limits: Limits = NO_LIMITS) -> None:
        """The limits bear only on hero points, which are always the player's to claim."""
        for step_key in FINISHING_ORDER:
            # A kit is never incomplete, so the money left beside one is the player's to keep.
            if step_key != "equipment" or not draft.build.equipment:
                self.fill(draft, step_key, generator, roll)

    def fill(self, draft: Draft, step_key: str, generator: Random, roll: Roll) -> None:
        role = guiding_role(draft, generator)
        match step_key:
            case "concept":
                draft.build.role = None if role is NO_ROLE else role.key
            case "species":
                fill_species(draft, role, generator)
            case "traits":
                fill_traits(draft, role, generator)
            case "disciplines" | "attributes":
                self._fill_allotments(draft, step_key, role, generator, roll)
            case "skills":
                fill_general_pool(draft, role, generator)
                for group in groups_of(draft).values():
                    fill_group(draft, group, role, generator)
            case "description":
                fill_description(draft, generator)
            case "age":
                fill_life_stage(draft)
                if draft.stage is not ADULT:
                    _fill_ageing(draft, role, generator)
            case "equipment":
                fill_kit(draft, role, generator)
            case "hero-level" | "derived":
                pass  # nothing is ever open here
            case _:
                raise ValueError(f"There is no step “{step_key}”.")

    def fill_pool(self, draft: Draft, field: str, generator: Random) -> None:
        """Fill one pool, named as findings name it.

        That is `pool.general`, `pool.physical`, `pool.mental`, `group.GROUP` or a placement's `field`.
        """
        role, groups = guiding_role(draft, generator), groups_of(draft)
        pools = {f"pool.{key}": each for key, each in allotments(draft).items() if each.step == "attributes"}
        ageing = {placement.field: placement for placement in placements(draft, groups)}
        if field == "pool.general":
            fill_general_pool(draft, role, generator)
        elif field in pools:
            fill_attribute_pool(draft, pools[field], role, generator)
        elif field in ageing:
            fill_placement(draft, ageing[field], role, generator)
        elif field in [f"group.{key}" for key in groups]:
            fill_group(draft, groups[field.removeprefix("group.")], role, generator)
        else:
            raise ValueError(f"This draft has no pool “{field}”.")

    def _fill_allotments(self, draft: Draft, step: str, role: Role, generator: Random, roll: Roll) -> None:
        build, restrictions = draft.build, draft.restrictions
        if not (species := draft.species):
            return
        # Rolling is where a draft starts, so until there are rolls the method is still open.
        if step == "disciplines" and not (
            restrictions.allows_method("rolled") or "disciplines" in build.rolls
        ):
            build.discipline_method = "average"
        for allotment in allotments(draft).values():
            if allotment.step == step and allotment.dice:
                if step == "attributes" or restrictions.allows_method("rolled"):
                    self._roll(draft, allotment, roll)
                place_rolls(draft, species, allotment, role, generator)
                if allotment.pool_size:
                    fill_attribute_pool(draft, allotment, role, generator)

    def _roll(self, draft: Draft, allotment: Allotment, roll: Roll) -> None:
        if any(key in draft.build.assigned for key in allotment.groups):
            return  # fresh rolls would take the placed ones away
        for _ in range(MOST_FREE_REROLLS):
            request = next(each for each in self.game.dice(draft) if each.purpose == allotment.purpose)
            before = self.game.rolls(draft, request.purpose)
            if before and not request.free_reroll:
                return
            roll(request)
            if self.game.rolls(draft, request.purpose) == before:
                return  # the caller declined


def _fill_ageing(draft: Draft, role: Role, generator: Random) -> None:
    found = placements(draft, groups_of(draft))
    for index in range(len(found)):
        specializations = len(draft.build.specializations)
        fill_placement(draft, found[index], role, generator)
        if len(draft.build.specializations) > specializations:
            found = placements(draft, groups_of(draft))
