"""The characteristics, their costs, and the tables that read them."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import NamedTuple

from characters.rules.figures import Figure, Notation, Term

# Every cost is a whole number of tenths of a point, so counting in tenths is exact.
POINT = 10


class Characteristic(NamedTuple):
    short: str
    name: str
    group: str
    base: int
    tenths: int  # the cost of +1
    least: int = 0

    @property
    def price(self) -> str:
        if self.tenths < POINT:
            return f"1 point per +{POINT // self.tenths}"
        return f"{in_points(self.tenths)} per +1"


PRIMARY, COMBAT, RESERVES, MOVEMENT = "Primary", "Combat", "Reserves", "Movement, in metres"
CHARACTERISTICS = {
    "str": Characteristic("STR", "Strength", PRIMARY, 10, 10),
    "dex": Characteristic("DEX", "Dexterity", PRIMARY, 10, 20),
    "con": Characteristic("CON", "Constitution", PRIMARY, 10, 10),
    "int": Characteristic("INT", "Intelligence", PRIMARY, 10, 10),
    "ego": Characteristic("EGO", "Ego", PRIMARY, 10, 10),
    "pre": Characteristic("PRE", "Presence", PRIMARY, 10, 10),
    "ocv": Characteristic("OCV", "Offensive Combat Value", COMBAT, 3, 50),
    "dcv": Characteristic("DCV", "Defensive Combat Value", COMBAT, 3, 50),
    "omcv": Characteristic("OMCV", "Offensive Mental CV", COMBAT, 3, 30),
    "dmcv": Characteristic("DMCV", "Defensive Mental CV", COMBAT, 3, 30),
    "spd": Characteristic("SPD", "Speed", COMBAT, 2, 100, least=1),
    "pd": Characteristic("PD", "Physical Defense", COMBAT, 2, 10),
    "ed": Characteristic("ED", "Energy Defense", COMBAT, 2, 10),
    "rec": Characteristic("REC", "Recovery", RESERVES, 4, 10),
    "erec": Characteristic("EREC", "Essence Recovery", RESERVES, 4, 10),
    "end": Characteristic("END", "Endurance", RESERVES, 20, 2),
    "ess": Characteristic("ESS", "Essence", RESERVES, 10, 10),
    "body": Characteristic("BODY", "Body", RESERVES, 10, 10, least=1),
    "stun": Characteristic("STUN", "Stun", RESERVES, 20, 5, least=1),
    "running": Characteristic("Running", "Running", MOVEMENT, 12, 10),
    "swimming": Characteristic("Swimming", "Swimming", MOVEMENT, 0, 5),
    "leaping": Characteristic("Leaping", "Leaping", MOVEMENT, 2, 10),
}
SHORT_NAMES = {key: each.short for key, each in CHARACTERISTICS.items()}
GROUPS = {
    group: [key for key, each in CHARACTERISTICS.items() if each.group == group]
    for group in (PRIMARY, COMBAT, RESERVES, MOVEMENT)
}
ROLLED = GROUPS[PRIMARY]

STRENGTHS = (0, 1, 2, 3, 4, 5, 8, 10, 13, 15, 18, 20, 23, 25, 28, 30, 35, 40)
LIFTS = (0, 8, 16, 25, 38, 50, 75, 100, 150, 200, 300, 400, 600, 800, 1200, 1600, 3200, 6400)
THROWS = (0, 2, 3, 4, 6, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 56, 64)
SEGMENTS = range(1, 13)


def in_points(tenths: int) -> str:
    return "1 point" if tenths == POINT else f"{Notation.TENTHS.show(tenths)} points"


def cost_of(changes: Mapping[str, int]) -> int:
    """In tenths. A reduction refunds its cost."""
    return sum(CHARACTERISTICS[key].tenths * change for key, change in changes.items())


def changes_in_words(changes: Mapping[str, int]) -> str:
    return ", ".join(f"{changes[key]:+d} {name}" for key, name in SHORT_NAMES.items() if changes.get(key))


def roll_terms(characteristic: Figure) -> list[Term]:
    """A fifth never ends in a half, so there is no tie to round."""
    label = f"A fifth of {characteristic.short_label} {characteristic}"
    return [Term("Base", 9), Term(label, (characteristic.value + 2) // 5)]


def lift_and_throw(strength: int) -> tuple[int, int]:
    column = bisect_right(STRENGTHS, max(strength, 0)) - 1
    return LIFTS[column], THROWS[column]


def damage_dice(strength: int) -> str:
    dice, rest = divmod(max(strength, 0), 5)
    return f"{dice or ''}½d6" if rest >= 3 else f"{dice}d6"


def phases(speed: int) -> list[int]:
    """The segments of a turn in which a character acts: evenly spread, but for SPD 1."""
    if speed == 1:
        return [7]
    speed = min(speed, len(SEGMENTS))
    return [-(-len(SEGMENTS) * phase // speed) for phase in range(1, speed + 1)]
