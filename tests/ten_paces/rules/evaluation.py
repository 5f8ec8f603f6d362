"""From choices to figures and findings."""

from characters.rules.base import Sheet
from characters.rules.figures import Figure, Notation, Term
from characters.rules.findings import error
from characters.rules.limits import NO_LIMITS
from .draft import HIGHEST, SCORES


def evaluate(draft, limits=NO_LIMITS):
    scores = {
        key: Figure(name, [Term("Points", draft.build.scores.get(key, 0))]) for key, name in SCORES.items()
    }
    weapon = [Term(draft.weapon.name, draft.weapon.bonus)] if draft.weapon else []
    grit = Figure("Grit", [Term("Base", 3), Term("Nerve", scores["nerve"].value)], abbreviation="Grit")
    shot = Figure("Shot", [Term("Aim", scores["aim"].value), *weapon], Notation.SIGNED, "Shot")
    return Sheet(
        draft=draft,
        summary=draft.weapon.name if draft.weapon else "Unarmed",
        is_npc=draft.build.kind == "npc",
        figures=scores | {"grit": grit, "shot": shot},
        headline=[grit, shot],
        strengths=list(scores.values()),
        findings=limits.applied_to(list(findings(draft, limits))),
    )


def findings(draft, limits):
    claimed = draft.build.hero_points
    message = f"The build claims {claimed} extra points, and the GM has granted {{granted}}."
    yield from limits.check_claim(claimed, "over-grant", message, "scores", "hero_points")
    if draft.points_left:
        yield error("points-left", f"The scores leave {draft.points_left} points.", "scores", "scores")
    for key, score in draft.build.scores.items():
        if score > HIGHEST:
            yield error("too-high", f"{SCORES[key]} is {score}, above {HIGHEST}.", "scores", f"scores.{key}")
    if not draft.weapon:
        yield error("unarmed", "Choose a weapon.", "scores", "weapon")
    if not draft.name:
        yield error("name-missing", "Give the character a name.", "description", "name")
