"""The six Attributes, and the ways to generate their Ratings."""

from bisect import bisect_right
from typing import Annotated, Literal, NamedTuple

from characters.rules.dice import Dice
from characters.rules.shapes import OneOf

ATTRIBUTES = {
    "physique": "Strength, health and stamina. Adds to melee rolls and wound boxes.",
    "reflexes": "Speed and steady hands. Adds to ranged rolls and defense.",
    "knowledge": "Schooling, experience and memory.",
    "savvy": "Reasoning, and putting knowledge to use.",
    "confidence": "Will and presence. Adds stress boxes, and resists social and mental attacks.",
    "empathy": "Reading other people. Governs psionics and the Cyber Score.",
}
NAMES = {key: key.title() for key in ATTRIBUTES}
ABBREVIATIONS = dict(zip(ATTRIBUTES, ("PHY", "REF", "KNO", "SAV", "CNF", "EMP"), strict=True))
AttributeKey = Annotated[str, OneOf(NAMES)]
DiceMethodKey = Literal["3d6", "d20", "point-buy"]
MethodKey = Literal[DiceMethodKey, "conversion"]

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
ABILITY_RANGE = range(3, 19)
AbilityKey = Annotated[str, OneOf(ABILITIES)]
# The Castles & Crusades scores that each Rating is the average of.
CONVERTED_FROM = {
    "physique": ("strength", "constitution"),
    "reflexes": ("dexterity",),
    "knowledge": ("intelligence",),
    "savvy": ("wisdom",),
    "confidence": ("charisma",),
    "empathy": ("charisma",),
}

LOWEST_ATTRIBUTE = -3
BASE_POINTS = 50
LOW_TOTAL = 55  # under this, the GM may grant points or a new set
LUCKY_FACES = (9, 10)
LUCKY_POINTS = 5


class Method(NamedTuple):
    name: str
    about: str
    dice: Dice
    times: int
    bands: tuple[int, ...]  # the least Rating for each Attribute from -3 to +3
    is_bought: bool = False

    @property
    def is_converted(self) -> bool:
        return not self.times

    @property
    def ratings(self) -> range:
        return range(self.bands[0], self.bands[-1] + 1)

    @property
    def chart(self) -> list[str]:
        """The Ratings for each Attribute from -3 to +3, in words."""
        ends = [*(start - 1 for start in self.bands[1:]), self.bands[-1]]
        return [
            str(low) if low == high else f"{low}–{high}" for low, high in zip(self.bands, ends, strict=True)
        ]

    def attribute(self, rating: int) -> int:
        """A Rating off the chart, which is a finding, counts as the nearest on it."""
        return LOWEST_ATTRIBUTE + bisect_right(self.bands[1:], rating)

    def to_next_band(self, rating: int) -> int | None:
        return next((start - rating for start in self.bands[1:] if start > rating), None)


BELL_CURVE = (3, 4, 6, 9, 13, 16, 18)
METHODS: dict[MethodKey, Method] = {
    "3d6": Method("3d6", "Six rolls that cluster near the average.", Dice.plain(3, 6), 6, BELL_CURVE),
    "d20": Method(
        "d20", "Six rolls, with any result as likely.", Dice.plain(1, 20), 6, (1, 2, 4, 8, 14, 18, 20)
    ),
    "point-buy": Method("Point-buy", "Share out 50 + 3d10 points.", Dice.plain(1, 10), 3, BELL_CURVE, True),
    "conversion": Method(
        "Conversion", "Enter a Castles & Crusades character's scores.", Dice.plain(3, 6), 0, BELL_CURVE
    ),
}
METHOD_NAMES = {key: method.name for key, method in METHODS.items() if not method.is_converted}
