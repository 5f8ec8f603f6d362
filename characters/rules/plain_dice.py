"""Dice as people type them, such as 2d10+3."""

import re
from dataclasses import dataclass
from random import Random

from characters.rules.amounts import tidy_number
from characters.rules.dice import Dice

MOST_DICE = 50
MOST_SIDES = 1_000
MOST_BONUS = 9_999
LONGEST = 30
LIMITS = f"Up to {MOST_DICE} dice of 2 to {MOST_SIDES:,} sides, plus or minus up to {MOST_BONUS:,}."
EXAMPLES = "such as 2d10+3, d% or 1d8+2d6"
PART = re.compile(r"([0-9]*)d([0-9]+|%)|([0-9]+)")
LIKE_DICE = re.compile(r"[\d\s+-]*(d\s?[\d%]|\dd\b)")


class BadDiceError(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class PlainDice:
    groups: tuple[tuple[int, Dice], ...]  # each with its sign
    bonus: int

    def __str__(self) -> str:
        return f"{self.summed}{self.bonus:+d}" if self.bonus else str(self.summed)

    @property
    def summed(self) -> Dice:
        """As one die that shows their sum, with no bonus. Its faces are not equally likely."""
        ends = [sorted((sign * dice.totals[0], sign * dice.totals[-1])) for sign, dice in self.groups]
        least, most = map(sum, zip(*ends, strict=True))
        text = "".join(f"{'+' if sign > 0 else '-'}{dice}" for sign, dice in self.groups)
        return Dice(text.removeprefix("+"), 1, range(least, most + 1))

    def throw(self, generator: Random) -> list[int]:
        """A die that is subtracted shows as negative."""
        return [sign * face for sign, dice in self.groups for face in dice.throw(generator)]


def looks_like_dice(text: str) -> bool:
    return bool(LIKE_DICE.match(tidy_number(text).lower()))


def parse_dice(text: str, percentile: Dice) -> PlainDice:
    """`percentile` is what the game means by d%."""
    text = re.sub(r" ?([+-]) ?", r"\1", tidy_number(text).lower())
    text = re.sub(r"(?<=\d) ?d ?(?=[\d%])", "d", text)
    if len(text) > LONGEST:
        raise BadDiceError(f"Keep the dice to {LONGEST} characters. This has {len(text)}.")
    groups, bonus = [], 0
    for mark, part in re.findall(r"(^[+-]?|[+-])([^+-]*)", text) if text else ():
        if not part:
            raise BadDiceError(f"Put dice or a number after the “{mark}”.")
        if not (found := PART.fullmatch(part)):
            raise BadDiceError(f"“{part}” is neither dice nor a whole number. Type dice {EXAMPLES}.")
        sign = -1 if mark == "-" else 1
        if found[3]:
            bonus += sign * int(found[3])
        else:
            groups.append((sign, _group(found[1], found[2], percentile)))
    if not groups:
        raise BadDiceError(f"Type some dice, {EXAMPLES}.")
    if (count := sum(dice.count for _sign, dice in groups)) > MOST_DICE:
        raise BadDiceError(f"Roll up to {MOST_DICE} dice at once. That is {count:,}.")
    if abs(bonus) > MOST_BONUS:
        raise BadDiceError(f"Add or subtract up to {MOST_BONUS:,}.")
    return PlainDice(tuple(groups), bonus)


def _group(count: str, sides: str, percentile: Dice) -> Dice:
    if not (number := int(count or 1)):
        raise BadDiceError("Roll at least 1 die of each kind.")
    if sides != "%" and not 2 <= int(sides) <= MOST_SIDES:
        raise BadDiceError(f"A die has 2 to {MOST_SIDES:,} sides.")
    faces = percentile.faces if sides == "%" else range(1, int(sides) + 1)
    return Dice(f"{count.lstrip('0')}d{sides.lstrip('0')}", number, faces)
