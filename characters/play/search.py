"""Finding a check without knowing what the game calls it."""

from typing import NamedTuple

from characters.rules.catalogue import Catalogue
from characters.rules.play import Check
from characters.rules.search import plain, starts_a_word

BEST_SHOWN = 6
SHORTEST_GUESS = 3
# What a player wants to do, and the starts of the words that games use for it.
EVERYDAY_WORDS = {
    "heal healing cure doctor first aid bandage": "medic paramedic treat recuperat",
    "shoot shooting fire gun aim": "ranged marksman ballistic",
    "hit punch stab fight fighting": "melee brawl unarmed",
    "sneak sneaking hide hiding": "stealth hide hiding silent conceal",
    "look notice see hear listen spot find": "perception spot listen search seeking",
    "talk persuade convince bargain haggle": "diploma negotiat persua rapport conversation",
    "lie lying trick deceive": "bluff cunning disguise acting",
    "scare threaten frighten": "intimidat interrogat",
    "fix repair mend": "repair mechanic engineering",
    "fly flying drive driving steer": "pilot driving",
    "hack hacking": "computer technology",
}


class Described(NamedTuple):
    check: Check
    description: str = ""


def best(checks: list[Check]) -> list[Check]:
    return sorted(checks, key=lambda check: -check.bonus.value)[:BEST_SHOWN]


def found(checks: list[Check], catalogue: Catalogue, search: str) -> list[Described]:
    """By name, group, description or an everyday word. Names come first, and then the highest bonus."""
    words = plain(search).split()
    described = [Described(check, _description(check, catalogue)) for check in checks]
    return sorted(
        (each for each in described if all(_answers_to(each, word) for word in words)),
        key=lambda each: (not all(word in plain(each.check.name) for word in words), -each.check.bonus.value),
    )


def _description(check: Check, catalogue: Catalogue) -> str:
    """That of the entry which the check is keyed and named after."""
    keys = check.key.split(".")
    entries = (catalogue.by_key(section).get(key) for section in catalogue.sections() for key in keys)
    return next((entry.description for entry in entries if entry and entry.name in check.name), "")


def _answers_to(each: Described, word: str) -> bool:
    title = plain(f"{each.check.name} {each.check.group}")
    meanings = [
        meaning
        for everyday, meant in EVERYDAY_WORDS.items()
        if len(word) >= SHORTEST_GUESS and starts_a_word(word, everyday)
        for meaning in meant.split()
    ]
    is_described = starts_a_word(word, plain(each.description))
    return word in title or is_described or any(starts_a_word(meaning, title) for meaning in meanings)
