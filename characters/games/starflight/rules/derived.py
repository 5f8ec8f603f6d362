"""Step 8: the twelve derived statistics, and the figures they rest on."""

from collections.abc import Mapping

from characters.rules.figures import Figure, Notation, Term
from .catalogue import MELEE_DAMAGE, Species
from .draft import Draft
from .kit import worn
from .scores import POINTS_PER_MODIFIER, Group, boosts
from .traits import trait_terms

HIT_POINTS_PER_DURABILITY = 10
INITIATIVE_BASE = 11
STAND_IN_MULTIPLIER = 2

TWELVE = {
    "hp": ("HP", "Hit points"),
    "nhp": ("NHP", "Non-lethal hit points"),
    "si": ("SI", "Strength index"),
    "hd": ("HD", "Hit difficulty"),
    "thd": ("THD", "Touch hit difficulty"),
    "fhd": ("FHD", "Flat-footed hit difficulty"),
    "initiative": ("Initiative", "Initiative"),
    "mab": ("MAB", "Melee attack bonus"),
    "rab": ("RAB", "Ranged attack bonus"),
    "fortitude": ("Fortitude", "Fortitude save"),
    "reflex": ("Reflex", "Reflex save"),
    "willpower": ("Willpower", "Willpower save"),
}
DEFENSES = ("hd", "thd", "fhd", "fortitude", "reflex", "willpower")
BONUSES = ("mab", "rab", "fortitude", "reflex", "willpower")


def derived_figures(draft: Draft, species: Species, groups: Mapping[str, Group]) -> dict[str, Figure]:
    stage = draft.stage
    figures = {}
    for key, label, base, by_age in (
        ("durability", "Durability", species.durability, stage.durability),
        ("learning_rate", "Learning Rate", species.learning_rate, stage.learning_rate),
    ):
        terms = [Term(species.name, base), *([Term(stage.name, by_age)] if by_age else [])]
        figure = figures[key] = Figure(label, terms, abbreviation=label)
        if not draft.rulebook.has_attributes:
            doubled = Term(f"{label} {figure} × {STAND_IN_MULTIPLIER}", STAND_IN_MULTIPLIER * figure.value)
            figures[f"check.{key}"] = Figure(f"{label} check", [doubled], Notation.SIGNED)

    lines = [line for group in groups.values() for line in group.lines]
    security = next((line.points for line in lines if line.slot.key == "security"), 0)
    durability, learning_rate = figures["durability"].value, figures["learning_rate"].value
    for key, terms in _twelve(draft, species, groups, durability, learning_rate, security).items():
        abbreviation, label = TWELVE[key]
        figures[key] = Figure(
            label, terms, Notation.SIGNED if key in BONUSES else Notation.PLAIN, abbreviation
        )

    if draft.rulebook.has_attributes:
        brawling = [term for target, term in boosts(lines) if target == MELEE_DAMAGE]
        figures[MELEE_DAMAGE] = Figure("Melee damage bonus", brawling, Notation.SIGNED, "Melee damage")
    return figures


def _twelve(
    draft: Draft,
    species: Species,
    groups: Mapping[str, Group],
    durability: int,
    learning_rate: int,
    security: int,
) -> dict[str, list[Term]]:
    if draft.rulebook.has_attributes:
        power, finesse, physique, acumen = (
            groups[key].modifier_term for key in ("power", "finesse", "physique", "acumen")
        )
    else:
        power = finesse = physique = Term("Durability", durability)
        acumen = Term("Learning Rate", learning_rate)

    build = draft.build
    hit_points = Term(
        f"Durability {durability} × {HIT_POINTS_PER_DURABILITY}", HIT_POINTS_PER_DURABILITY * durability
    )
    strength = [Term("Hit points", hit_points.value)]
    strength += [Term(item.name, item.ahp) for item in worn(build, "armor")]
    strength += [Term(item.name, item.shp) for item in worn(build, "shield")]
    if weapons := [item for item in build.equipment if item.kind == "weapon"]:
        strongest = max(weapons, key=lambda item: item.damage)
        strength.append(Term(strongest.name, strongest.damage))
    flat_footed = [Term(f"{species.name} base", species.base_hd)]
    flat_footed += [Term(item.name, item.hd) for item in build.equipment if item.equipped and item.hd]
    attack = Term(f"Security {security} ÷ {POINTS_PER_MODIFIER}", security // POINTS_PER_MODIFIER)
    return {
        "hp": [hit_points],
        "nhp": [hit_points],
        "si": strength,
        "hd": [*flat_footed, finesse],
        "thd": [*flat_footed, finesse],
        "fhd": flat_footed,
        "initiative": [Term("Base", INITIATIVE_BASE), Term("Durability", -durability)],
        "mab": [attack, power],
        "rab": [attack, finesse],
        "fortitude": [*trait_terms(draft, "fortitude"), physique],
        "reflex": [*trait_terms(draft, "reflex"), finesse],
        "willpower": [*trait_terms(draft, "willpower"), acumen],
    }
