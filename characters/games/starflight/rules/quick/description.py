"""Names and looks, from data/names.toml and the species' own figures."""

from decimal import Decimal
from functools import cache
from random import Random

from pydantic import Field

from characters.rules.data_files import load_toml
from characters.rules.schema import MAX_AMOUNT, FrozenModel
from ..build import MAX_AGE
from ..catalogue import Species, Trait
from ..draft import Draft
from ..stages import STAGES, StageKey

HEIGHT_VARIATION = 0.08
BUILD_VARIATION = 0.08
GROWTH = {"child": 0.65, "adolescent": 0.9}  # height, as a part of an adult's
HANDS = {"Right": 8, "Left": 2}
HUNDREDTH = Decimal("0.01")


class People(FrozenModel):
    pattern: str
    given: dict[str, list[str]]  # by gender
    family: list[str]
    ages: dict[StageKey, tuple[int, int]] = {}


class Names(FrozenModel):
    species: dict[str, People]
    any_species: People = Field(alias="any-species")
    trait_notes: dict[str, list[str]] = Field(alias="trait-notes")


@cache
def names() -> Names:
    return Names.model_validate(load_toml(__name__, "names"))


def trait_note(trait: Trait, generator: Random) -> str:
    return generator.choice(names().trait_notes.get(trait.key, [""]))


def fill_description(draft: Draft, generator: Random) -> None:
    profile, species = draft.profile, draft.species
    people = names().species.get(draft.build.species or "", names().any_species)
    if not draft.name:  # a gender comes only with a name: it is not guessed for one that the player chose
        profile.gender = profile.gender or generator.choice(list(people.given))
        given = people.given.get(profile.gender.title()) or generator.choice(list(people.given.values()))
        draft.name = people.pattern.format(
            given=generator.choice(given), family=generator.choice(people.family)
        )
    if draft.role and not profile.billet:
        profile.billet = draft.role.name
    if not profile.handedness:
        is_ambidextrous = any(row.trait == "ambidexterity" for row in draft.build.traits)
        hand = generator.choices(list(HANDS), list(HANDS.values()))[0]
        profile.handedness = "Either" if is_ambidextrous else hand
    if not species:
        return
    if profile.age is None and (ages := _ages(species, people, draft.stage.key)):
        profile.age = min(generator.randint(*ages), MAX_AGE)
    height, weight = size_for(draft, species, generator)
    if profile.height_m is None:
        profile.height_m = height
    if profile.weight_kg is None:
        profile.weight_kg = weight


def size_for(draft: Draft, species: Species, generator: Random) -> tuple[Decimal | None, Decimal | None]:
    """A height and a weight for the draft's life stage, by the species' dice where it has them."""
    height, weight = _size(species, GROWTH.get(draft.stage.key, 1), generator)
    return _amount(height, 2) if height else None, _amount(
        weight, 0 if weight >= 10 else 2
    ) if weight else None


def _ages(species: Species, people: People, stage: StageKey) -> tuple[int, int] | None:
    """The youngest and oldest age for a life stage, where anything is known of them."""
    if not species.stage_ages:
        return people.ages.get(stage)
    if (first := species.stage_ages.get(stage)) is None:
        return None
    later = [species.stage_ages[key] for key in STAGES if species.stage_ages.get(key, 0) > first]
    return first, min(later) - 1 if later else first + first // 10


def _size(species: Species, growth: float, generator: Random) -> tuple[float, float]:
    """Metres and kilograms, or 0 where the species gives nothing to go on."""
    stature = generator.uniform(1 - HEIGHT_VARIATION, 1 + HEIGHT_VARIATION)
    bulk = stature * generator.uniform(1 - BUILD_VARIATION, 1 + BUILD_VARIATION)
    height, weight = float(species.height_m or 0) * stature, float(species.weight_kg or 0) * bulk
    if formula := species.height_dice:
        height = formula.dice.total(formula.dice.throw(generator)) / 100
    if formula := species.weight_dice:
        weight = formula.dice.total(formula.dice.throw(generator))
    return height * growth, weight * growth**2


def _amount(value: float, decimals: int) -> Decimal:
    return max(HUNDREDTH, min(Decimal(f"{value:.{decimals}f}"), MAX_AMOUNT)).quantize(HUNDREDTH)
