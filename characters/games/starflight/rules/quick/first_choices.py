"""The choices that everything else rests on: role, species and life stage."""

from collections.abc import Iterator
from random import Random
from typing import cast

from characters.rules.catalogue import offered
from characters.rules.quick import NoLegalBuildError, Recipe
from ..build import MAX_SPECIALIZATIONS
from ..catalogue import MOST_PER_SIDE, Role, Species
from ..draft import Draft
from ..skills import SKILL_CAP
from ..stages import STAGES, StageKey
from ..stash import choose_life_stage, choose_species
from ..traits import LEAST_PER_SIDE
from .roles import roles_for, suited_species

SUITED_SPECIES_WEIGHT = 4
TRIES_PER_SPECIES = 3


def possible_species(draft: Draft) -> list[Species]:
    return [
        species
        for species in offered(draft.rulebook.catalogue.species)
        if draft.restrictions.allows_species(species.key)
        and (draft.build.life_stage == "adult" or not species.synthetic)
    ]


def fill_species(draft: Draft, role: Role, generator: Random) -> None:
    if draft.species or not (possible := possible_species(draft)):
        return
    suited = suited_species(draft.rulebook, role)
    species = generator.choice([each for each in possible if each.key in suited] or possible)
    stash, draft.stash = draft.stash, {}  # shelved work, coming back, would displace what is in the build
    choose_species(draft, species.key)
    draft.stash = stash | draft.stash


def fill_life_stage(draft: Draft) -> None:
    """Adult is where a draft starts, so where the GM forbids it the choice is still open."""
    allowed, species = draft.restrictions.allowed_life_stages, draft.species
    if allowed and "adult" not in allowed and draft.build.life_stage == "adult":
        choose_life_stage(draft, "adult" if species and species.synthetic else allowed[0])


def starting_drafts(blank: Draft, recipe: Recipe, generator: Random) -> Iterator[Draft]:
    """`blank` has its kind and hero points. Each possible species gets its turn, suited ones sooner."""
    build = blank.build
    build.life_stage = cast(StageKey, recipe.life_stage or "adult")
    build.discipline_method = blank.restrictions.required_method or "rolled"
    roles = roles_for(blank)
    build.role = recipe.role or (generator.choice(roles).key if roles else None)
    keys = [each.key for each in possible_species(blank) if recipe.species in ("", each.key)]
    if obstacle := _obstacle(blank, recipe, keys):
        raise NoLegalBuildError(obstacle)

    suited = suited_species(blank.rulebook, blank.role) if blank.role else set()
    keys.sort(key=lambda key: generator.expovariate(SUITED_SPECIES_WEIGHT if key in suited else 1))
    for key in keys * TRIES_PER_SPECIES:
        draft = blank.model_copy(
            update={"build": build.model_copy(deep=True), "profile": blank.profile.model_copy(), "stash": {}}
        )
        choose_species(draft, key)
        yield draft


def _obstacle(blank: Draft, recipe: Recipe, species_keys: list[str]) -> str:
    restrictions, stage = blank.restrictions, STAGES[blank.build.life_stage]
    species = blank.rulebook.catalogue.species_by_key.get(recipe.species)
    if species and not restrictions.allows_species(species.key):
        return f"The GM does not allow {species.name}."
    if species and not species_keys:
        return f"{species.name} is synthetic, and a synthetic is always an Adult, never {stage.name}."
    if not species_keys:
        return f"The GM allows no species that can be {stage.name}."
    if recipe.life_stage and not restrictions.allows_stage(stage.key) and not (species and species.synthetic):
        return f"The GM does not allow the {stage.name} life stage."
    capacity = SKILL_CAP * (len(blank.rulebook.group_of_skill) + MAX_SPECIALIZATIONS)
    if blank.build.hero_points - (MOST_PER_SIDE - LEAST_PER_SIDE) > capacity:
        return (
            f"{blank.build.hero_points:,} hero points cannot all be spent. No skill passes {SKILL_CAP}, so "
            f"every skill and {MAX_SPECIALIZATIONS} specializations hold {capacity:,} points in all."
        )
    return ""
