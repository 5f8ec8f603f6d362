"""Starflight's quick builds, behind the interface that every game shares."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from random import Random
from typing import cast

from characters.rules import base
from characters.rules.catalogue import offered
from characters.rules.dice import DiceRequest
from characters.rules.findings import Finding
from characters.rules.limits import NO_LIMITS, Limits
from characters.rules.quick import QuickBuilder, Recipe, Roll
from ..ageing import placements
from ..allotments import Allotment, allotments
from ..build import Build
from ..catalogue import Role
from ..draft import Draft
from ..filled import Places, by_the_app, by_the_player, copy_of_draft, is_filled, numbers, take_back
from ..groups import DISCIPLINES
from ..rulebook import Rulebook
from ..stages import ADULT, STAGES
from .description import fill_description
from .first_choices import fill_life_stage, fill_species, starting_drafts
from .kit import fill_kit
from .moving import POINTS_AND_ROLLS, ever_more_places, nothing, own_changes, starting_with
from .pools import fill_attribute_pool, fill_general_pool
from .repairs import repair_first
from .roles import NO_ROLE, groups_of, guiding_role
from .rolls import place_rolls
from .skills import fill_group, fill_placement
from .stars import with_stars_first
from .traits import fill_traits, is_short_of_traits

# Traits follow the rolls, so that they can pay for points already spent. Looks follow the life stage.
FIRST_STEPS = ("concept", "species")
LATER_STEPS = (
    "disciplines",
    "attributes",
    "traits",
    "skills",
    "age",
    "description",
    "equipment",
)
STEPS_WITH_POOLS = ("disciplines", "attributes", "skills", "age")
MOST_FREE_REROLLS = 100
MOST_REPAIRS = 30
FREE_REROLL = "Discipline rolls: rolled again for free, because no placement of these is legal"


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

    def by_the_player(self, draft: Draft) -> AbstractContextManager[None]:
        return by_the_player(draft)

    def finish(self, draft: Draft, generator: Random, roll: Roll, limits: Limits = NO_LIMITS) -> None:
        """Hero points are always the player's to claim, so the limits only say which errors count."""
        with by_the_app(draft):
            for step_key in FIRST_STEPS:
                self._fill(draft, step_key, generator, roll)
            fill_life_stage(draft)
            if numbers(draft.build) or draft.build.equipment or not is_short_of_traits(draft):
                self._settle(draft, generator, roll, limits, may_add_traits=True)
            else:  # nothing can be in the way, and generating must be quick
                self._fill_later_steps(draft, generator, roll, may_add_traits=True)

    def repair(self, draft: Draft, limits: Limits = NO_LIMITS) -> list[str]:
        trial, generator = copy_of_draft(draft), Random(0)
        errors = at_first = self._errors(trial, limits)
        needs_dice = False
        for _ in range(MOST_REPAIRS):
            with by_the_player(trial):
                if not repair_first(trial, errors, limits):
                    break
            # What the dice will make of the rest cannot be known yet.
            if needs_dice := self._needs_dice(trial):
                break
            with by_the_app(trial):
                errors = self._settle(trial, generator, _decline, limits, may_add_traits=False)
        if not needs_dice and len(errors) >= len(at_first):
            return []
        lines = own_changes(draft, trial)
        if needs_dice and any(each.free_reroll for each in self.game.dice(trial)):
            lines.insert(0, FREE_REROLL)
        draft.build, draft.profile, draft.stash = trial.build, trial.profile, trial.stash
        return lines or ["What was filled in for you: placed afresh"]

    def place_around_stars(self, draft: Draft, generator: Random, roll: Roll) -> None:
        """Place every roll and pool afresh, except what the player placed by hand."""
        with by_the_app(draft):
            take_back(draft, starting_with(*POINTS_AND_ROLLS))
            for step_key in STEPS_WITH_POOLS:
                self._fill(draft, step_key, generator, roll)

    def _settle(
        self, draft: Draft, generator: Random, roll: Roll, limits: Limits, *, may_add_traits: bool
    ) -> list[Finding]:
        """Fill in, moving as little of the app's own work as makes the build legal. Returns what is left.

        A trait is added to pay for points only as a last resort, and only if that does make it legal.
        """
        start = draft.build.model_copy(deep=True)

        def attempt(places: Places, *, may_add_traits: bool = False) -> tuple[list[Finding], Build]:
            rolled, draft.build = draft.build.rolls, start.model_copy(deep=True)
            for purpose, results in rolled.items():  # no attempt undoes a roll
                if results != start.rolls.get(purpose):
                    self.game.take_rolls(draft, purpose, results)
            take_back(draft, places)
            self._fill_later_steps(draft, generator, roll, may_add_traits=may_add_traits)
            return self._errors(draft, limits), draft.build

        best = attempt(nothing)
        for places in ever_more_places(draft, best[0]):
            if best[0] and len((tried := attempt(places))[0]) < len(best[0]):
                best = tried
        for places in (starting_with(*POINTS_AND_ROLLS), nothing) if may_add_traits else ():
            if best[0] and not (tried := attempt(places, may_add_traits=True))[0]:
                best = tried
        errors, draft.build = best
        return errors

    def _errors(self, draft: Draft, limits: Limits) -> list[Finding]:
        """Those that the builder can mend."""
        sheet = self.game.evaluate(draft, limits)
        closed = self.game.play.taken_over(sheet)
        return [each for each in sheet.errors if not each.is_about_ledger and each.step not in closed]

    def _needs_dice(self, draft: Draft) -> bool:
        return any(
            not (each.secret or self.game.rolls(draft, each.purpose))
            or (each.free_reroll and draft.build.assigned.keys().isdisjoint(DISCIPLINES))
            for each in self.game.dice(draft)
        )

    def _fill_later_steps(self, draft: Draft, generator: Random, roll: Roll, *, may_add_traits: bool) -> None:
        for step_key in LATER_STEPS:
            # A kit is never incomplete, so the money left beside one is the player's to keep.
            if step_key == "equipment" and draft.build.equipment:
                continue
            if step_key != "traits" or may_add_traits or is_short_of_traits(draft):
                self._fill(draft, step_key, generator, roll)

    def fill(self, draft: Draft, step_key: str, generator: Random, roll: Roll) -> None:
        with by_the_app(draft):
            self._fill(draft, step_key, generator, roll)

    def _fill(self, draft: Draft, step_key: str, generator: Random, roll: Roll) -> None:
        role = guiding_role(draft, generator)
        if step_key in STEPS_WITH_POOLS:
            role = with_stars_first(draft, role)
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
        with by_the_app(draft):
            self._fill_pool(draft, field, generator)

    def _fill_pool(self, draft: Draft, field: str, generator: Random) -> None:
        role, groups = with_stars_first(draft, guiding_role(draft, generator)), groups_of(draft)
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
        placed = {key: roll for key, roll in draft.build.assigned.items() if key in allotment.groups}
        if not all(is_filled(draft, f"assigned.{key}", roll) for key, roll in placed.items()):
            return  # fresh rolls would take the player's placed ones away
        for _ in range(MOST_FREE_REROLLS):
            request = next(each for each in self.game.dice(draft) if each.purpose == allotment.purpose)
            before = self.game.rolls(draft, request.purpose)
            if before and not request.free_reroll:
                return
            roll(request)
            if self.game.rolls(draft, request.purpose) == before:
                return  # the caller declined


def _decline(_request: DiceRequest) -> None:
    """A trial rolls no dice."""


def _fill_ageing(draft: Draft, role: Role, generator: Random) -> None:
    found = placements(draft, groups_of(draft))
    for index in range(len(found)):
        specializations = len(draft.build.specializations)
        fill_placement(draft, found[index], role, generator)
        if len(draft.build.specializations) > specializations:
            found = placements(draft, groups_of(draft))
