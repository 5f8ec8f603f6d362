"""What abilities do. Our words are beside the catalogue, so that stored rules keep their digests."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Literal

from characters.rules.data_files import load_toml, package_of
from characters.rules.figures import Figure, Term
from characters.rules.play import Extra
from characters.rules.schema import FrozenModel
from .catalogue import Ability
from .pricing import Holding, Purchase

PER_LEVEL = re.compile(r"\{(\d{1,3})\}")


class Effect(FrozenModel):
    text: str = ""  # a number in braces is multiplied by the levels
    counts: str = ""  # the option that adds levels, where it is not one that multiplies the price
    resistant_defense: int = 0
    initiative: int = 0
    ocv: int = 0
    dcv: int = 0
    helps: tuple[str, ...] = ()  # the rolls to which a player may add it, as `roll_extras` names them
    bonus: int = 1
    in_a_fight: Literal["", "ocv", "dcv", "either"] = ""  # what a player may add it to
    options: dict[str, "Effect"] = {}  # by an option's name, what taking it changes


@cache
def built_in() -> dict[str, Effect]:
    return {key: Effect(**each) for key, each in load_toml(package_of(__name__), "effects").items()}


def effect_of(purchase: Purchase[Ability]) -> Effect:
    """What a GM has written in the entry comes before ours."""
    entry = purchase.entry
    effect = built_in().get(entry.key, Effect(text=entry.description))
    for option, _ in purchase.taken:
        if variant := effect.options.get(option.name):
            effect = effect.model_copy(update=variant.model_dump(exclude_unset=True))
    written = entry.model_dump(include={"resistant_defense", "initiative", "ocv", "dcv"})
    return effect.model_copy(update=written | ({"text": entry.effect} if entry.effect else {}))


def levels_of(purchase: Purchase[Ability]) -> int:
    counts = effect_of(purchase).counts
    return 1 + sum(count for option, count in purchase.taken if option.multiplies or option.name == counts)


def in_words(purchase: Purchase[Ability], levels: int) -> str:
    return PER_LEVEL.sub(lambda match: str(int(match[1]) * levels), effect_of(purchase).text)


def _terms(abilities: Iterable[Holding], field: str) -> list[Term]:
    return [
        Term(each.best.title, amount * levels_of(each.best))
        for each in abilities
        if (amount := getattr(effect_of(each.best), field))
    ]


def with_effects(figures: Mapping[str, Figure], abilities: list[Holding]) -> dict[str, Figure]:
    """The figures that a fight uses. All that armor adds to a total defense is resistant."""
    changed, tough = {}, _terms(abilities, "resistant_defense")
    for key in ("pd", "ed"):
        total, name = figures[f"total.{key}"], key.upper()
        own, *armor = total.terms
        changed[f"total.{key}"] = Figure(total.label, [own, *armor, *tough], abbreviation=total.abbreviation)
        changed[f"resistant.{key}"] = Figure(f"Resistant {name}", [*armor, *tough])
    for key in ("ocv", "dcv"):
        terms = [Term(key.upper(), figures[key].value), *_terms(abilities, key)]
        changed[f"total.{key}"] = Figure(figures[key].label, terms, abbreviation=key.upper())
    order = [Term("DEX", figures["dex"].value), *_terms(abilities, "initiative")]
    return changed | {"initiative": Figure("Acts at DEX", order)}


def _offered(abilities: Iterable[Holding]) -> Iterator[tuple[Effect, Extra]]:
    for place, each in enumerate(abilities):
        effect = effect_of(each.best)
        key = f"{each.best.entry.key[:40]}.{place}"
        yield effect, Extra(key, Term(each.best.title[:200], effect.bonus * levels_of(each.best)))


def fight_extras(abilities: Iterable[Holding], value: Literal["ocv", "dcv"]) -> list[Extra]:
    """What counts toward OCV or DCV only where the player says that it applies."""
    return [extra for effect, extra in _offered(abilities) if effect.in_a_fight in (value, "either")]


def roll_extras(abilities: Iterable[Holding]) -> list[tuple[frozenset[str], Extra]]:
    """Each with the rolls that it may help: `skills`, `dex skills`, a characteristic or an ability's key."""
    return [(frozenset(effect.helps), extra) for effect, extra in _offered(abilities) if effect.helps]


def as_listed(abilities: Iterable[Holding]) -> list[Holding]:
    """Each with its effect in words. Levels of the same thing are added up, wherever they were bought."""
    listed: dict[object, Holding] = {}
    for place, each in enumerate(abilities):
        best = each.best
        has_levels = not each.roll and any(option.multiplies for option in best.entry.extras)
        kind = tuple((option.name, count) for option, count in best.taken if not option.multiplies)
        identity = (best.entry.key, best.subject.casefold(), kind) if has_levels else place
        line = listed.setdefault(identity, replace(each, payments=[]))
        line.payments += each.payments
        line.levels += levels_of(best)
        line.effect = in_words(best, line.levels)
    return list(listed.values())
