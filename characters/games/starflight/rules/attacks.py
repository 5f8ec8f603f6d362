"""An attack, whether a character's or a stat block's."""

from characters.rules.dice import Dice
from characters.rules.fight import AttackOption
from characters.rules.figures import Figure

PERCENTILE = Dice("d%", 1, range(100))
VERBS = {"melee": "strikes", "ranged": "shoots"}


def attack(
    key: str, name: str, reach: str, bonus: Figure, damage: int, *, lethal: bool, touch: bool
) -> AttackOption:
    effect = f"{damage} {'lethal' if lethal else 'non-lethal'}"
    return AttackOption(
        key, name, VERBS[reach], PERCENTILE, bonus, "hp" if lethal else "nhp", damage, effect, touch, reach
    )
