"""Step 9's description, which is never illegal but may hold a slip."""

from collections.abc import Iterator
from decimal import Decimal

from characters.rules.findings import Finding, advice
from .catalogue import Species
from .draft import Draft

TIMES_TYPICAL = Decimal("2.5")
TALLEST_UNKNOWN_M = 20  # where the species gives nothing to go on


def check_height(draft: Draft) -> Iterator[Finding]:
    """Catches a height typed in centimetres, and most of those in feet."""
    if (height := draft.profile.height_m) and height > tallest_likely(draft.species):
        message = f"A height of {height.normalize():f} m looks like a slip. Add its unit, as in 6 ft."
        yield advice("height-unlikely", message, "description", "profile.height_m")


def tallest_likely(species: Species | None) -> Decimal | int:
    if species and species.height_dice:
        return TIMES_TYPICAL * species.height_dice.dice.totals[-1] / 100
    return TIMES_TYPICAL * species.height_m if species and species.height_m else TALLEST_UNKNOWN_M
