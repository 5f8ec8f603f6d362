"""What a trait does, in plain words."""

from .catalogue import TRAIT_TARGETS, Trait

# By name, so that a trait which a GM has made into another loses them. They are not in the catalogue,
# where they would be missing from every stored copy of it.
BUILT_IN_SIDES = {
    "Nerves": ("Steady under fire", "Easily rattled"),
    "Wealth": ("Well off", "Short of money"),
    "Education": ("Well schooled", "Poorly schooled"),
    "Luck": ("Lucky", "Unlucky"),
    "Temper": ("Slow to anger", "Quick to anger"),
    "Health": ("Hardy", "Sickly"),
    "Reflexes": ("Quick to react", "Slow to react"),
    "Discipline": ("Strong-willed", "Easily swayed"),
    "Comeliness": ("Good-looking", "Ugly"),
    "Senses": ("Sharp senses", "Dull senses"),
    "Reputation": ("Well thought of", "Badly thought of"),
    "Social Status": ("High-ranking", "Looked down on"),
    "Memory": ("Forgets nothing", "Forgetful"),
}
ANY_SIDES = ("In your favor", "Against you")


def side_names(trait: Trait) -> tuple[str, str]:
    """Of a Variable Trait: as a Talent, and as a Complication."""
    good, bad = BUILT_IN_SIDES.get(trait.name, ANY_SIDES)
    return trait.as_talent or good, trait.as_complication or bad


def effect_of(trait: Trait, points: int) -> str:
    """At this size, which is negative for a Complication."""
    checks = f"{points:+d} on any {'other ' * bool(trait.adds_to)}check where it "
    checks += "gets in your way" if points < 0 else "helps"
    fixed = [f"{TRAIT_TARGETS[key]} {points:+d}{' MU' * (key == 'money')}" for key in trait.adds_to]
    side = f"{side_names(trait)[points < 0]}: " if trait.kind == "variable" else ""
    return f"{side}{', '.join(fixed)}{', and ' * bool(fixed)}{checks}."
