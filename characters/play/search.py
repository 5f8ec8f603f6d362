"""Finding a check without knowing what the game calls it."""

from typing import NamedTuple

from characters.rules.catalogue import Catalogue
from characters.rules.play import Check
from characters.rules.search import has_words

BEST_SHOWN = 6


class Described(NamedTuple):
    check: Check
    description: str = ""


def best(checks: list[Check]) -> list[Check]:
    return sorted(checks, key=lambda check: -check.bonus.value)[:BEST_SHOWN]


def found(checks: list[Check], catalogue: Catalogue, search: str) -> list[Described]:
    """By name, group, description or an everyday word. Names come first, and then the highest bonus."""
    described = [Described(check, _description(check, catalogue)) for check in checks]
    return sorted(
        (
            each
            for each in described
            if has_words(f"{each.check.name} {each.check.group} {each.description}", search)
        ),
        key=lambda each: (not has_words(each.check.name, search, literally=True), -each.check.bonus.value),
    )


def _description(check: Check, catalogue: Catalogue) -> str:
    """That of the entry which the check is keyed and named after."""
    keys = check.key.split(".")
    entries = (catalogue.by_key(section).get(key) for section in catalogue.sections() for key in keys)
    return next((entry.description for entry in entries if entry and entry.name in check.name), "")
