"""What abilities do. Our words are beside the catalogue, so that stored rules keep their digests."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple

from characters.rules.data_files import load_toml, package_of
from characters.rules.figures import Figure, Term
from characters.rules.play import Extra
from characters.rules.schema import FrozenModel
from .catalogue import Ability
from .pricing import Holding, Purchase

PER_LEVEL = re.compile(r"\{(\d{1,3})\}")
BETWEEN_NAMES = re.compile(r"[,;&/]|\band\b")


class Effect(FrozenModel):
    text: str = ""  # a number in braces is multiplied by the levels
    counts: str = ""  # the option that adds levels, where it is not one that multiplies the price
    resistant_defense: int = 0
    initiative: int = 0
    ocv: int = 0
    dcv: int = 0
    raises: Literal["", "named", "dex skills"] = ""  # the skills in whose rolls it always counts
    helps: tuple[str, ...] = ()  # the kinds of roll to which a player may add it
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


def kinds_of_roll(holding: Holding) -> list[str]:
    """As an effect names them. Nothing raises a Familiarity."""
    entry = holding.best.entry
    if holding.is_familiarity:
        return []
    return [entry.key, "skills", f"{entry.characteristic} skills"] if entry.kind == "skill" else [entry.key]


def _names(text: str) -> set[str]:
    return {name.strip() for name in BETWEEN_NAMES.split(text.casefold())} - {""}


def _raised_by(level: Purchase[Ability], abilities: list[Holding]) -> list[Holding]:
    if not (raises := effect_of(level).raises):
        return []
    skills = [each for each in abilities if each.roll and "skills" in kinds_of_roll(each)]
    if raises != "named":
        return [each for each in skills if raises in kinds_of_roll(each)]
    return [each for each in skills if _names(each.best.title) <= _names(level.subject)]


def add_skill_levels(abilities: list[Holding]) -> None:
    """To the rolls in which they always count."""
    for level in (each.best for each in abilities):
        for skill in _raised_by(level, abilities):
            assert skill.roll
            terms = [*skill.roll.terms, Term(level.entry.name, levels_of(level))]
            skill.roll = Figure(skill.roll.label, terms, skill.roll.notation)


class Tickable(NamedTuple):
    extra: Extra
    helps: frozenset[str]
    counted_in: list[Purchase[Ability]]


def tickables(abilities: list[Holding]) -> list[Tickable]:
    """What counts only where the player says that it applies."""
    found = []
    for place, best in enumerate(each.best for each in abilities):
        if not (helps := effect_of(best).helps):
            continue
        counted_in = [each.best for each in _raised_by(best, abilities)]
        if len(counted_in) < max(len(_names(best.subject)), 1):
            extra = Extra(f"{best.entry.key[:40]}.{place}", Term(best.title[:200], levels_of(best)))
            found.append(Tickable(extra, frozenset(helps), counted_in))
    return found


def attack_extras(abilities: list[Holding]) -> list[Extra]:
    return [each.extra for each in tickables(abilities) if "attack" in each.helps]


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
        line.counted_option = "" if best.entry.effect else effect_of(best).counts
    return list(listed.values())
