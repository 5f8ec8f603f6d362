"""An attack as a fight rolls it, whether a character or a stat block makes it."""

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from characters.rules.dice import Dice
from characters.rules.fight import AttackOption
from characters.rules.figures import Figure
from characters.rules.plain_dice import BadDiceError, PlainDice, parse_dice
from characters.rules.play import Play

D20 = Dice.plain(1, 20)


@dataclass(frozen=True, slots=True)
class Strike(AttackOption):
    damage_dice: PlainDice | None = None  # None where the GM types the damage, as for “special”
    critical_from: int = 20


def dice_in(damage: str) -> PlainDice:
    """Of a double weapon, the first end's."""
    return parse_dice(damage.partition("/")[0], Play.percentile)


def average(dice: PlainDice) -> Fraction:
    totals = dice.summed.totals
    return max(Fraction(totals[0] + totals[-1], 2) + dice.bonus, Fraction(1))


def strike_with(
    key: str, name: str, bonus: Figure, damage: str, critical_from: int, *, is_ranged: bool, notes: str = ""
) -> Strike:
    dice = None
    with suppress(BadDiceError):
        dice = dice_in(damage)
    critical = f"critical {critical_from}–20" if critical_from < 20 else ""
    return Strike(
        key,
        name,
        "shoots" if is_ranged else "strikes",
        D20,
        bonus,
        "damage",
        int(average(dice)) if dice else 0,
        damage,
        reach="ranged" if is_ranged else "melee",
        notes=", ".join(filter(None, (critical, notes))),
        damage_dice=dice,
        critical_from=critical_from,
    )
