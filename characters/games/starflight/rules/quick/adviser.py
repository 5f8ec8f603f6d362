"""Advice on where to place the six Discipline rolls."""

from collections.abc import Mapping
from itertools import permutations
from typing import NamedTuple

from characters.rules.differences import in_a_list
from ..allotments import allotments, training_maximum
from ..catalogue import Species
from ..draft import Draft
from ..groups import COVERED_FROM, DISCIPLINES, RACIAL_DISCIPLINES
from .rolls import may_start

Placement = dict[str, int]


class Advice(NamedTuple):
    title: str
    reason: str
    placement: Placement  # a roll for every Discipline


def advise(draft: Draft, crew_best: Mapping[str, int]) -> list[Advice]:
    """The best of all legal placements, for each aim. Without a crew there is no advice on its gaps.

    Empty when there are no rolls to place, or no legal way to place them.
    """
    species, rolls = draft.species, draft.build.rolls.get("disciplines", [])
    if not species or not allotments(draft)["disciplines"].dice or len(rolls) != len(DISCIPLINES):
        return []
    ranked = _ranked(draft, species)
    # The strongest comes first, and `max` keeps the first of equals, so strength breaks every tie.
    legal = [
        dict(zip(ranked, order, strict=True))
        for order in dict.fromkeys(permutations(sorted(rolls, reverse=True)))
        if all(may_start(species, key, roll) for key, roll in zip(ranked, order, strict=True))
    ]
    if not legal:
        return []
    found = [_strongest(draft, species, legal[0]), _most_trainable(draft, species, legal)]
    return [*found, _best_for_crew(legal, crew_best)] if crew_best else found


def _ranked(draft: Draft, species: Species) -> list[str]:
    """The role's Disciplines, and then the species' best."""
    listed = draft.role.disciplines if draft.role else ()
    return [
        *listed,
        *sorted((key for key in DISCIPLINES if key not in listed), key=species.average, reverse=True),
    ]


def _strongest(draft: Draft, species: Species, placement: Placement) -> Advice:
    where = f"the {draft.role.name} role needs it" if draft.role else f"the {species.name} average is highest"
    leading = _in_words(placement, list(placement)[:2])
    return Advice("Strongest now", f"Starts with {leading}: the most you can put where {where}.", placement)


def _most_trainable(draft: Draft, species: Species, legal: list[Placement]) -> Advice:
    """Command's maximum never moves, so a high roll there raises the total of the others."""
    lead = next(key for key in legal[0] if key in RACIAL_DISCIPLINES)
    best = max(legal, key=lambda placement: (-placement[lead], placement["command"]))
    maximum = training_maximum(draft, species, lead, best[lead])
    reason = (
        f"{lead.title()} starts at {best[lead]} and can be trained to {maximum}. "
        f"Command takes the {best['command']}, because no roll lowers its maximum."
    )
    return Advice("Highest training maximum", reason, best)


def _best_for_crew(legal: list[Placement], crew_best: Mapping[str, int]) -> Advice:
    """Cover as many gaps as can be, and then raise the crew's best scores by the most."""
    crew = {key: crew_best.get(key, 0) for key in DISCIPLINES}

    def covered(placement: Placement) -> list[str]:
        return [key for key, roll in placement.items() if crew[key] < COVERED_FROM <= roll]

    def gains(placement: Placement) -> dict[str, int]:
        return {key: roll - crew[key] for key, roll in placement.items() if roll > crew[key]}

    best = max(legal, key=lambda placement: (len(covered(placement)), sum(gains(placement).values())))
    if gaps := covered(best):
        reason = f"Brings {_in_words(best, gaps)}, where nobody in the crew has {COVERED_FROM}."
    elif raised := list(gains(best)):
        reason = f"Makes you the crew's best, with {_in_words(best, raised)}."
    else:
        reason = "No placement beats the crew's best in anything, so this one plays to your own strengths."
    return Advice("Best for this crew", reason, best)


def _in_words(placement: Placement, keys: list[str]) -> str:
    return in_a_list([f"{key.title()} {placement[key]}" for key in keys])
