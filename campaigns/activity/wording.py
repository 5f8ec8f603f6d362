"""A ledger's lines, such as “Awarded 15 points”, as sentences about a character."""

import re

from characters.api.rules import DEAD

PASSIVE = ("Awarded", "Freed")
IRREGULAR = ("Bought", "Gave", "Got", "Left", "Lost", "Paid", "Put", "Sold", "Spent", "Took")
FALLS = {DEAD: "died", "Unconscious": "fell unconscious", "Dying": "lay dying"}
AS_FIRST_STORED = re.compile(r"(recorded|undid) “(.*)” for (.+)")


def deed(name: str, title: str) -> str:
    verb, _, rest = title.partition(" ")
    if verb in PASSIVE:
        return f"{name} was {verb.lower()} {rest}"
    if verb in IRREGULAR or verb.endswith("ed"):
        return f"{name} {verb.lower()} {rest}".strip()
    return f"{name}: {title}"


def ageing(name: str, title: str) -> str:
    return f"{name} felt the years ({title})"


def fall(name: str, condition: str) -> str:
    return f"{name} {FALLS.get(condition) or f'was {condition.lower()}'}"


def undone(sentence: str) -> str:
    return f"Undone: {sentence}"


def retold(text: str) -> str:
    """The sentence for a ledger's line as release 0.1.0 stored it. Blank for any other text."""
    if not (match := AS_FIRST_STORED.fullmatch(text)):
        return ""
    verb, title, name = match.groups()
    return undone(deed(name, title)) if verb == "undid" else deed(name, title)
