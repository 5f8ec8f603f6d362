"""Force Points, the Dark Side trade, and the aura that follows from them."""

from collections.abc import Iterator
from typing import NamedTuple

from characters.rules.figures import Figure, Term
from characters.rules.findings import Finding, advice, error
from .career import Career
from .draft import Draft
from .terms import USUAL_START

STARTING_FORCE_POINTS = 3
DARK_SIDE_POINTS_A_TRADE = 2
INTENSITIES = {1: "Faint", 4: "Bright", 6: "Burning"}  # each from so many points off the centre


class Aura(NamedTuple):
    intensity: str
    color: str

    def __str__(self) -> str:
        return f"{self.intensity} {self.color}"


def _traded(draft: Draft) -> int:
    return min(draft.build.force_points_traded, STARTING_FORCE_POINTS) if draft.build.dark_side else 0


def _from_levels(draft: Draft) -> int:
    build = draft.build
    return max(build.level - min(max(build.starting_level, build.lowered_from or 0), USUAL_START), 0)


def force_points(draft: Draft) -> Figure:
    terms = [
        Term("Everyone", STARTING_FORCE_POINTS),
        Term("Later levels", _from_levels(draft)),
        Term("Traded", -_traded(draft)),
    ]
    terms = [term for term in terms if term.value] + draft.ledger_terms("force_points")
    return Figure("Force Points", terms, abbreviation="Force Points")


def dark_side_points(draft: Draft) -> Figure:
    terms = [Term("Traded for", DARK_SIDE_POINTS_A_TRADE * _traded(draft))]
    return Figure(
        "Dark Side Points", terms + draft.ledger_terms("dark_side_points"), abbreviation="Dark Side"
    )


def aura_of(draft: Draft) -> Aura:
    """Levels are no virtue, or every veteran Sith would glow blue."""
    if not (lean := force_points(draft).value - _from_levels(draft) - dark_side_points(draft).value):
        return Aura("Dull", "Grey")
    intensity = INTENSITIES[max(least for least in INTENSITIES if least <= abs(lean))]
    return Aura(intensity, "Blue" if lean > 0 else "Red")


def check_dark_side(career: Career) -> Iterator[Finding]:
    build, template, trade = career.build, ("force", "dark_side"), ("force", "force_points_traded")
    if build.dark_side:
        if not career.draft.restrictions.dark_side:
            yield error("dark-side-not-allowed", "The GM does not allow the Dark Side template.", *template)
        if not career.jedi_level():
            yield error("dark-side-needs-jedi", "The Dark Side template needs a Jedi class level.", *template)
        message = "The Dark Side template's other effects are unpublished, so the GM decides them."
        yield advice("dark-side", message, *template, needs_consent=True)
    elif build.force_points_traded:
        yield error("trade-needs-dark-side", "Trading Force Points needs the Dark Side template.", *trade)
    if build.force_points_traded > STARTING_FORCE_POINTS:
        message = f"Only the {STARTING_FORCE_POINTS} starting Force Points can be traded."
        yield error("trade-too-large", message, *trade)
