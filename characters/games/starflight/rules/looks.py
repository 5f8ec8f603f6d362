"""Ages and sizes, from data/names.toml and the species' own figures."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from functools import cache
from random import Random

from pydantic import Field

from characters.rules.data_files import load_toml
from characters.rules.schema import MAX_AMOUNT, FrozenModel
from .build import MAX_AGE, Profile
from .catalogue import Species
from .draft import Draft
from .filled import filled_looks, note_looks
from .stages import STAGES, StageKey

HEIGHT_VARIATION = 0.08
BUILD_VARIATION = 0.08
GROWTH = {"child": 0.65, "adolescent": 0.9}  # height, as a part of an adult's
EARLIER_LOOKS = "looks:{}:{}"  # in the stash: what was filled in for a species at a life stage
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


@contextmanager
def looks_following(draft: Draft) -> Iterator[None]:
    """Wrap a change of species or life stage. An age or size that the app filled in changes with it."""
    before, filled = _looks_key(draft), filled_looks(draft)
    yield
    if not (filled and draft.species) or (after := _looks_key(draft)) == before:
        return
    draft.stash[before] = draft.profile.model_dump(mode="json", include=set(filled))
    draw_looks(draft, draft.species, filled, Random(draft.name + after))
    earlier = draft.stash.pop(after, {})
    restored = Profile.model_validate(earlier)
    for name in earlier.keys() & filled:
        setattr(draft.profile, name, getattr(restored, name))
    note_looks(draft, filled)


def use_typical_size(draft: Draft, species: Species) -> None:
    typical = {name: value for name, value in typical_size(draft, species).items() if value is not None}
    empty = [name for name in typical if getattr(draft.profile, name) is None]
    for name in empty:
        setattr(draft.profile, name, typical[name])
    note_looks(draft, empty)


def typical_size(draft: Draft, species: Species) -> dict[str, Decimal | int | None]:
    height, weight = species.height_m, species.weight_kg
    if growth := GROWTH.get(draft.stage.key):
        height, weight = _measures(float(height or 0) * growth, float(weight or 0) * growth**2)
    return {"size_class": species.size_class, "height_m": height, "weight_kg": weight}


def _looks_key(draft: Draft) -> str:
    return EARLIER_LOOKS.format(draft.build.species, draft.stage.key)


def draw_looks(draft: Draft, species: Species, fields: list[str], generator: Random) -> None:
    people = names().species.get(species.key, names().any_species)
    ages = _ages(species, people, draft.stage.key) if "age" in fields else None
    age = min(generator.randint(*ages), MAX_AGE) if ages else None
    height, weight = size_for(draft, species, generator)
    drawn = {"age": age, "height_m": height, "weight_kg": weight, "size_class": species.size_class}
    for name in fields:
        setattr(draft.profile, name, drawn[name])
    note_looks(draft, fields)


def size_for(draft: Draft, species: Species, generator: Random) -> tuple[Decimal | None, Decimal | None]:
    """A height and a weight for the draft's life stage, by the species' dice where it has them."""
    return _measures(*_size(species, GROWTH.get(draft.stage.key, 1), generator))


def _measures(height: float, weight: float) -> tuple[Decimal | None, Decimal | None]:
    decimals = 0 if weight >= 10 else 2
    return _amount(height, 2) if height else None, _amount(weight, decimals) if weight else None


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
