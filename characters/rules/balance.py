"""How long a foe would last against someone's weapons."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from characters.rules.base import Draft
from characters.rules.fight import AttackOption, Fighter
from characters.rules.play import Play


def drained_by(play: Play[Any, Any], draft: Draft, sheet: Any, harm: str) -> list[str]:
    """The keys of a character's counters that a kind of damage empties, as `StatBlock.drains` gives them."""
    hit = play.damage(draft, sheet, harm, 1).hit if harm in play.counters(draft, sheet) else None
    return [layer.counter for layer in hit.through] if hit else []


def fewest_hits(
    attacks: Iterable[AttackOption], target: Fighter, drains: Callable[[str], Sequence[str]]
) -> tuple[int, AttackOption] | None:
    """The hits that drop the target as it stands, and the attack that needs the fewest."""
    counts = [
        (-(-sum(target.counters[key].current for key in drained) // attack.damage), attack)
        for attack in attacks
        if attack.damage > 0 and (drained := drains(attack.harm))
    ]
    return min(counts, key=lambda each: each[0], default=None)
