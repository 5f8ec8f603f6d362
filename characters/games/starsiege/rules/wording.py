"""A character in words: its choices for histories and reviews, and its stat block."""

from collections.abc import Iterator

from characters.rules.choices import Choice, profile_choices
from characters.rules.game import StatBlockSection
from characters.rules.gear_notes import gear_note_choices
from characters.rules.kit import so_many
from .catalogue import OPTION_LABELS
from .draft import PROFILE_LABELS, Draft
from .methods import ABILITIES, NAMES
from .sheet import Sheet


def choices(draft: Draft) -> Iterator[Choice]:
    build = draft.build
    for key, label, value in (
        ("name", "Name", draft.name),
        ("kind", "Kind", build.kind.upper()),
        ("role", "Role", draft.role.name if draft.role else ""),
        ("method", "Method", draft.method.name),
        ("rolls", "Rating dice", ", ".join(map(str, build.rolls))),
        ("hero_points", "Hero level points", build.hero_points),
        ("low_total_grant", "Grant for a low total", build.low_total_grant),
        ("lucky_grant", "Grant for lucky dice", "claimed" if build.lucky_grant else ""),
        ("size", "Size", build.size),
        ("strength_shift", "Moved to Strength", f"{build.strength_shift:+d}"),
        ("blend_mental", "Intelligence and Wisdom", "blended" if build.blend_mental else "direct"),
    ):
        yield Choice(key, label, str(value))
    for name, label in OPTION_LABELS.items():
        yield Choice(name, label, str(getattr(draft.rulebook.options, name) or ""))
    for key, name in NAMES.items():
        yield Choice(f"ratings.{key}", f"{name} Rating", str(draft.ratings.get(key) or ""))
        yield Choice(f"raises.{key}", f"Extra points on {name}", str(build.raises.get(key, 0)))
    for key in ABILITIES:
        label = f"Castles & Crusades {key.title()}"
        yield Choice(f"cc_scores.{key}", label, str(build.cc_scores.get(key) or ""))
    for modifier in build.modifiers:
        yield Choice(f"modifiers.{modifier.id}.{modifier.name}", modifier.name, modifier.effect)
    for bundle in build.bundles:
        yield Choice(f"bundles.{bundle.id}", "Skill bundle", bundle.name)
    for each in build.specialties:
        yield Choice(f"specialties.{each.id}.{each.name}", f"{each.name} specialty", f"{each.bonus:+d}")
    yield from profile_choices(draft, PROFILE_LABELS)
    yield from gear_note_choices(draft.profile, {})


def outline(draft: Draft, sheet: Sheet, in_play: list[tuple[str, str]]) -> list[StatBlockSection]:
    scores = [score for score in sheet.scores if score.is_set]
    sections = [
        StatBlockSection("Attributes", [(each.name, f"{each.attribute} ({each.rating})") for each in scores]),
        StatBlockSection("In a fight", [(figure.label, str(figure)) for figure in sheet.fight]),
        StatBlockSection("In play", in_play),
        StatBlockSection("Skill bundles", [(each.name, "") for each in draft.build.bundles]),
        StatBlockSection("Specialties", [(each.name, f"{each.bonus:+d}") for each in sheet.specialties]),
        StatBlockSection("Enhancements", [(each.name, f"({each.effect})") for each in sheet.enhancements]),
        StatBlockSection("Drawbacks", [(each.name, f"({each.effect})") for each in sheet.drawbacks]),
        StatBlockSection("Kit", [(so_many(each.name, each.quantity), "") for each in draft.kit]),
        StatBlockSection("Castles & Crusades", [(figure.label, str(figure)) for figure in sheet.conversion]),
    ]
    return [section for section in sections if section.items]


def off_catalogue(draft: Draft) -> list[str]:
    build, catalogue = draft.build, draft.rulebook.catalogue
    modifiers = {(each.name, each.attribute, each.amount) for each in catalogue.modifiers}
    bundles = {each.name for each in catalogue.bundles}
    specialties = {name for each in catalogue.bundles for name in each.specialties}
    written = [
        *(
            f"{each.name} ({each.effect})"
            for each in build.modifiers
            if (each.name, each.attribute, each.amount) not in modifiers
        ),
        *(f"the {each.name} skill bundle" for each in build.bundles if each.name not in bundles),
        *(f"the {each.name} specialty" for each in build.specialties if each.name not in specialties),
    ]
    return [f"Written in: {thing}." for thing in written]
