"""A draft's choices in words, for histories and reviews."""

from collections.abc import Iterator

from characters.rules.choices import SHARED_PROFILE_LABELS, Choice, profile_choices
from characters.rules.gear_notes import gear_note_choices
from .allotments import LABELS
from .draft import Draft
from .groups import GROUPS
from .rulebook import STYLE_NAMES
from .stages import STAGES, StageKey
from .traits import taken_traits
from .weapon_kinds import WEAPON_KINDS

PROFILE_LABELS = SHARED_PROFILE_LABELS | {
    "notes": "Notes for the crew",
    "gender": "Gender",
    "billet": "Billet",
    "age": "Age",
    "height_m": "Height (m)",
    "weight_kg": "Weight (kg)",
    "size_class": "Size class",
    "handedness": "Handedness",
    "marks": "Distinguishing marks",
}


def choices(draft: Draft) -> Iterator[Choice]:
    build, options = draft.build, draft.rulebook.options
    yield Choice("name", "Name", draft.name)
    yield Choice("kind", "Kind", build.kind.upper())
    yield Choice("style", "Stat style", STYLE_NAMES[options.style])
    yield Choice("d10x10", "d10x10 reads", options.d10x10)
    yield Choice("free_outfit", "Free outfit", "given" if options.free_outfit else "withheld")
    yield Choice("species", "Species", draft.species.name if draft.species else "")
    yield Choice("role", "Role", draft.role.name if draft.role else "")
    yield Choice("hero_points", "Hero points", str(build.hero_points))
    for taken in taken_traits(draft):
        trait = taken.choice
        details = [f"{trait.points:+d}", trait.note, "acquired in play" if trait.involuntary else ""]
        yield Choice(f"traits.{trait.id}.{trait.trait}", taken.entry.name, ", ".join(filter(None, details)))
    yield Choice("discipline_method", "Disciplines", build.discipline_method)
    for purpose, rolls in build.rolls.items():
        yield Choice(f"rolls.{purpose}", LABELS[purpose], ", ".join(map(str, rolls)))
    for field, label, absent in (
        ("assigned", "Roll on", ""),
        ("attribute_pool", "Attribute pool on", "0"),
        ("general_pool", "General pool on", "0"),
    ):
        placed = getattr(build, field)
        for group in filter(placed.__contains__, GROUPS):
            yield Choice(f"{field}.{group}", f"{label} {group.title()}", str(placed[group]), absent)
    yield Choice("life_stage", "Life stage", STAGES[build.life_stage].name)
    yield from _skill_choices(draft)
    for item in build.equipment:
        details = [
            f"{item.quantity} at {item.price} MU",
            item.effects,
            "" if item.equipped else "not equipped",
        ]
        parts = (details[0], details[1] or "no effect", details[2] or "equipped")
        yield Choice(
            f"equipment.{item.id}.{item.name}", item.name, ", ".join(filter(None, details)), parts=parts
        )
    yield from gear_note_choices(draft.profile, {item.id: item.name for item in build.equipment})
    names = {item.id: item.name for item in build.equipment}
    for item_id, kind in draft.profile.weapon_kinds.items():
        label = f"Attack with {names.get(item_id, 'a weapon')}"
        yield Choice(f"profile.weapon_kinds.{item_id}", label, WEAPON_KINDS[kind])
    yield from profile_choices(draft, PROFILE_LABELS)


def _skill_choices(draft: Draft) -> Iterator[Choice]:
    build = draft.build
    spent, ageing, specialized = build.skills, build.ageing, {each.skill for each in build.specializations}
    for skill in draft.rulebook.catalogue.skills:
        key, name = skill.key, skill.name
        yield Choice(f"skills.{key}", name, str(spent.get(key, 0)), "0")
        for stage, changes in ageing.items():
            yield _ageing_choice(stage, key, name, changes.get(key, 0))
        for each in build.specializations if key in specialized else ():
            if each.skill == key:
                its_key, its_name = f"{key}.{each.id}.{each.name}", f"{name} ({each.name})"
                yield Choice(f"skills.{its_key}", its_name, str(each.points))
                for stage, change in each.ageing.items():
                    yield _ageing_choice(stage, its_key, its_name, change)


def _ageing_choice(stage: StageKey, key: str, name: str, change: int) -> Choice:
    return Choice(f"ageing.{stage}.{key}", f"{name} at {STAGES[stage].name}", f"{change:+d}", "+0")
