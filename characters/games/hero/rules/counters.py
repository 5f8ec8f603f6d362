"""How low the counters go, and what follows, for heroes and stat blocks alike."""

from collections.abc import Mapping

from characters.rules.figures import Figure
from characters.rules.play import DEAD, Counter

LOWEST_STUN = -999


def with_floors(counters: Mapping[str, Counter]) -> dict[str, Counter]:
    floors = {"body": -max(counters["body"].maximum, 1), "stun": LOWEST_STUN}
    return {key: each._replace(floor=floors.get(key, 0)) for key, each in counters.items()}


def _is_spent(counter: Counter | None) -> bool:
    return bool(counter and counter.lost and counter.current <= 0)


def is_dead(counters: Mapping[str, Counter]) -> bool:
    return counters["body"].current == counters["body"].floor


def is_knocked_out(counters: Mapping[str, Counter]) -> bool:
    return _is_spent(counters["stun"])


def stunning_words(stun: int, figures: Mapping[str, Figure]) -> str:
    """To end a sentence about one hit, of which this much STUN got through."""
    return " (Stunned)" if stun > figures["con"].value else ""


def condition_of(counters: Mapping[str, Counter]) -> str:
    if is_dead(counters):
        return DEAD
    states = {"knocked out": is_knocked_out(counters), "dying": _is_spent(counters["body"])}
    words = " and ".join(word for word, holds in states.items() if holds)
    return words.capitalize() or ("Exhausted" if _is_spent(counters.get("end")) else "")
