"""Filling in a name and a description."""

from random import Random

from ..catalogue import Trait
from ..draft import Draft
from ..looks import draw_looks, names

HANDS = {"Right": 8, "Left": 2}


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
    empty = [name for name in ("age", "height_m", "weight_kg") if getattr(profile, name) is None]
    draw_looks(draft, species, empty, generator)
