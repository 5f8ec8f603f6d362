"""Quick builds. They spend what a character has, and never claim a grant or take an enhancement."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any, cast

from characters.rules import base
from characters.rules.catalogue import offered
from characters.rules.data_files import load_toml
from characters.rules.limits import NO_LIMITS, Limits
from characters.rules.quick import QuickBuilder, Recipe, Roll
from characters.rules.schema import number_rows
from characters.rules.splitting import split_by_weight
from . import budget
from .catalogue import Bundle, Rulebook
from .draft import Draft, Specialty, TakenBundle
from .methods import ABILITIES, ATTRIBUTES

AVERAGE_SCORE = 10
BUNDLES_TAKEN = 3
SPECIALTY_BONUSES = (2, 1, 1)
WEIGHTS = (8, 7, 5.5, 5, 4.5, 4)  # for point-buy, the most wanted Attribute first


@cache
def word_lists() -> dict[str, Any]:
    return load_toml(__name__, "names")


class StarSiegeQuickBuilder(QuickBuilder[Draft]):
    def menus(self, rulebook: base.Rulebook) -> dict[str, dict[str, str]]:
        return {"role": {role.key: role.name for role in offered(cast(Rulebook, rulebook).catalogue.roles)}}

    def role_name(self, draft: Draft) -> str:
        return draft.role.name if draft.role else ""

    def fill(self, draft: Draft, step_key: str, generator: Random, roll: Roll) -> None:
        if step_key == "ratings" and draft.method.is_converted:
            draft.build.cc_scores = {
                key: draft.build.cc_scores.get(key) or AVERAGE_SCORE for key in ABILITIES
            }
        elif step_key == "ratings":
            if not draft.build.rolls:
                roll(self.game.dice(draft)[0])
            if budget.is_rolled(draft):
                (_buy if draft.method.is_bought else _place)(draft, _ranking(draft, generator))
        elif step_key == "extra-points":
            _raise(draft, _ranking(draft, generator))
        elif step_key == "skills":
            _pick_skills(draft, generator)
        elif step_key == "description":
            _describe(draft, generator)

    def finish(self, draft: Draft, generator: Random, roll: Roll, limits: Limits = NO_LIMITS) -> None:
        for step in self.game.steps:
            self.fill(draft, step.key, generator, roll)

    def starting_drafts(self, rulebook: base.Rulebook, recipe: Recipe, generator: Random) -> Iterator[Draft]:
        draft, roles = self.game.new_draft(rulebook), list(self.menus(rulebook)["role"])
        draft.build.kind = "npc" if recipe.is_npc else "pc"
        draft.build.role = recipe.role or (generator.choice(roles) if roles else None)
        draft.build.hero_points = recipe.hero_points or 0
        yield draft


def _ranking(draft: Draft, generator: Random) -> list[str]:
    """The role's Attributes, then the others in any order."""
    wanted = draft.role.priorities if draft.role else ()
    return list(dict.fromkeys([*wanted, *generator.sample(list(ATTRIBUTES), len(ATTRIBUTES))]))


def _place(draft: Draft, ranking: list[str]) -> None:
    build = draft.build
    unset = [key for key in ranking if not build.ratings.get(key)]
    build.ratings.update(zip(unset, budget.unplaced_rolls(build), strict=False))


def _buy(draft: Draft, ranking: list[str]) -> None:
    ratings, allowed = draft.build.ratings, draft.method.ratings
    weights = {key: weight for key, weight in zip(ranking, WEIGHTS, strict=True) if not ratings.get(key)}
    left = budget.buying_pool(draft).left - allowed[0] * len(weights)
    shares = split_by_weight(left, list(weights.values()), [allowed[-1] - allowed[0]] * len(weights))
    ratings.update({key: allowed[0] + share for key, share in zip(weights, shares, strict=True)})


def _raise(draft: Draft, ranking: list[str]) -> None:
    """Each point goes where an Attribute is nearest to rising, with a lean toward those most wanted."""
    build = draft.build
    for _ in range(budget.extra_pool(build).left):
        costs = {
            key: gap + rank / 2
            for rank, key in enumerate(ranking)
            if draft.ratings.get(key)
            and (gap := draft.method.to_next_band(draft.ratings[key] + build.raises.get(key, 0)))
        }
        if not costs:
            return
        best = min(costs, key=costs.__getitem__)
        build.raises[best] = build.raises.get(best, 0) + 1


def _pick_skills(draft: Draft, generator: Random) -> None:
    build, options, catalogue = draft.build, draft.restrictions, draft.rulebook.catalogue
    on_offer: list[Bundle] = offered(catalogue.bundles)
    if not build.bundles:
        wanted = draft.role.bundles if draft.role else ()
        ranked = sorted(generator.sample(on_offer, len(on_offer)), key=lambda each: each.key not in wanted)
        count = min(BUNDLES_TAKEN, options.most_bundles or BUNDLES_TAKEN)
        build.bundles.extend(TakenBundle(name=each.name) for each in ranked[:count])
        number_rows(build.bundles)
    if not build.specialties:
        by_name = {each.name: each.specialties for each in on_offer}
        lists = [names for taken in build.bundles if (names := by_name.get(taken.name))]
        picked = dict.fromkeys(generator.choice(each) for each in lists)
        left = options.most_specialty_points or sum(SPECIALTY_BONUSES)
        for name, usual in zip(picked, SPECIALTY_BONUSES, strict=False):
            if bonus := min(usual, left):
                build.specialties.append(Specialty(name=name, bonus=bonus))
                left -= bonus
        number_rows(build.specialties)


def _describe(draft: Draft, generator: Random) -> None:
    words, profile = word_lists(), draft.profile
    draft.name = draft.name or f"{generator.choice(words['given'])} {generator.choice(words['family'])}"
    profile.homeworld = profile.homeworld or generator.choice(words["homeworlds"])
    profile.personality = profile.personality or generator.choice(words["quirks"])
