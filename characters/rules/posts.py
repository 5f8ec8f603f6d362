"""The posts aboard a ship, in a game that has them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from characters.rules.figures import Figure
from characters.rules.play import Check


class PostOrder(NamedTuple):
    key: str
    name: str
    skill: str
    target: int | None = None  # where the rules give a DC
    weapon: str = ""  # the part of the ship that it fires


class PostKind(NamedTuple):
    key: str
    name: str
    strength: str  # what its holder should be good at
    abbreviation: str
    orders: Sequence[PostOrder]


class PostRules(ABC):
    kinds: Mapping[str, PostKind]
    interpreter: str  # the key of the post that hears transmissions
    note: str  # whose rules these are

    @abstractmethod
    def score(self, sheet: Any, kind: PostKind) -> Figure:
        """How well a character suits a post."""

    @abstractmethod
    def checks(self, sheet: Any, kind: PostKind) -> dict[str, Check]:
        """What each order rolls, by the order's key. Empty for a character who has no checks yet."""

    @abstractmethod
    def speakers(self, rulebook: Any) -> dict[str, str]:
        """By key, the species that a transmission may be from."""

    @abstractmethod
    def percent_understood(self, officer: Any, aboard: Sequence[Any], species_key: str) -> int:
        """Of a transmission's words, given the sheets of the interpreter and of all aboard."""


def best_filling(scores: Mapping[str, Sequence[int]], held: Sequence[int]) -> dict[str, int]:
    """Who should take each vacant post, as a place in `held`, which counts the posts that each has already.

    Nobody takes a further post while another has fewer. Within that, the scores add up to the most.
    """
    if not held:
        return {}
    keys, loads = list(scores), list(held)
    for _key in keys:
        loads[loads.index(min(loads))] += 1
    level = min(loads)
    # By the set of posts filled: the total, and who has which. One person's turn extends each of them.
    best: dict[frozenset[str], tuple[int, dict[str, int]]] = {frozenset(): (0, {})}
    for person, count in enumerate(held):
        extended: dict[frozenset[str], tuple[int, dict[str, int]]] = {}
        for filled, (total, chosen) in best.items():
            free = [key for key in keys if key not in filled]
            for size in range(max(level - count, 0), max(level + 1 - count, 0) + 1):
                for taken in combinations(free, size):
                    now, value = filled.union(taken), total + sum(scores[key][person] for key in taken)
                    if now not in extended or value > extended[now][0]:
                        extended[now] = value, chosen | dict.fromkeys(taken, person)
        best = extended
    return best[frozenset(keys)][1]
