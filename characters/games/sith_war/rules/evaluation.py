"""From choices to a sheet: a pure function, for any draft however incomplete."""

from collections.abc import Iterator
from dataclasses import replace

from characters.rules.figures import Figure, Notation
from characters.rules.findings import Finding, advice, error
from characters.rules.limits import NO_LIMITS, Limits
from . import equipment, force
from .attacks import attacks_of
from .career import Career, check_attributes
from .derived import derived_figures
from .draft import Draft
from .feat_findings import check_feats
from .feats import Feats
from .languages import Languages
from .ledger_checks import check_ledger
from .picks import check_levels
from .ranks import Ranks
from .sheet import Sheet
from .ship import check_ship, deal_of
from .skills import check_skills, skill_lines

HEADLINE = {
    "vitality": "VP",
    "wounds": "WP",
    "defense": "Def",
    "initiative": "Init",
    "melee": "Mel",
    "ranged": "Rng",
}
STRENGTHS = {  # by their figures' keys, each name and its abbreviation
    "melee": ("Melee", "Mel"),
    "ranged": ("Ranged", "Rng"),
    "check.pilot": ("Pilot", "Pil"),
    "check.repair": ("Repair", "Rep"),
    "check.computer-use": ("Computer Use", "Cmp"),
    "check.treat-injury": ("Treat Injury", "Med"),
    "check.diplomacy": ("Diplomacy", "Dip"),
    "check.spot": ("Spot", "Spt"),
}


def feats_of(draft: Draft) -> Feats:
    """With the career and ranks that they rest on."""
    return Feats(Ranks(Career(draft)))


def evaluate(draft: Draft, limits: Limits = NO_LIMITS) -> Sheet:
    feats = feats_of(draft)
    career, kit, deal = feats.career, equipment.kit_of(draft), deal_of(draft)
    armor = next((each.gear for each in reversed(equipment.worn(kit))), None)
    skills, attacks, purse = skill_lines(feats, armor), attacks_of(feats, kit), equipment.credits_left(career)
    figures = {
        **{f"check.{key}": line.check for key, line in skills.items()},
        **derived_figures(feats, armor),
        **{attack.key: attack.bonus for attack in attacks},
        "force_points": force.force_points(draft),
        "dark_side_points": force.dark_side_points(draft),
        "starting_credits": equipment.starting_credits(career),
        "credits": replace(purse, terms=purse.terms + draft.ledger_terms("credits")),
        **({"ship.down": deal.down, "ship.balance": deal.balance} if deal else {}),
    }
    unusable = {f"check.{key}" for key, line in skills.items() if not line.is_usable}
    headline = [replace(figures[key], abbreviation=short) for key, short in HEADLINE.items()]
    sheet = Sheet(
        draft=draft,
        summary=_summary(career),
        is_npc=draft.build.kind == "npc",
        figures=figures,
        headline=headline if career.classes() else [],
        strengths=[
            figures[key] if key in figures and key not in unusable else Figure(name, [], Notation.SIGNED)
            for key, (name, _) in STRENGTHS.items()
        ],
        findings=[],
        career=career,
        feats=feats,
        skills=skills,
        languages=Languages(career),
        kit=kit,
        load=equipment.load_of(career, kit),
        attacks=attacks,
        deal=deal,
        aura=force.aura_of(draft),
        granted_level=limits.hero_points,
    )
    sheet.findings = limits.applied_to(list(_findings(draft, sheet, limits)))
    return sheet


def _summary(career: Career) -> str:
    parts = [
        "NPC" if career.build.kind == "npc" else "",
        career.species.name if career.species else "No species yet",
        career.classes_in_words or f"level {career.build.level}",
        "Dark Side" if career.build.dark_side else "",
    ]
    return " · ".join(filter(None, parts))


def _findings(draft: Draft, sheet: Sheet, limits: Limits) -> Iterator[Finding]:
    """In the order of the steps."""
    career, feats = sheet.career, sheet.feats
    yield from _check_species(draft)
    yield from check_attributes(draft.build)
    if sheet.has_level_waiting:
        message = f"The GM has granted level {sheet.granted_level}. Add level {sheet.level + 1}."
        yield advice("level-waiting", message, "classes", "level-up")
    message = f"The build is level {sheet.level}, and the GM has granted level {{granted}}."
    yield from limits.check_claim(sheet.level, "level-over-grant", message, "classes", "level-up")
    yield from check_levels(feats)
    yield from check_feats(feats)
    yield from sheet.languages.findings()
    for rung in career.rungs:
        yield from check_skills(feats, rung)
    yield from force.check_dark_side(career)
    yield from equipment.check_equipment(feats, sheet.figures["credits"])
    yield from check_ship(career)
    if not draft.name:
        yield error("name-missing", "Give the character a name.", "description", "name")
    yield from check_ledger(sheet)


def _check_species(draft: Draft) -> Iterator[Finding]:
    where = ("species", "species")
    if not (species := draft.species):
        yield error("species-missing", "Choose a species.", *where)
    elif not draft.restrictions.allows_species(species.key):
        yield error("species-not-allowed", f"The GM does not allow {species.name}.", *where)
    elif species.needs_approval:
        message = f"Playing this species needs the GM's approval: {species.name}."
        yield advice("species-approval", message, *where, needs_consent=True)
