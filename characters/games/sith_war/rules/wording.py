"""A character in words: its choices for histories and reviews, and a compact stat block."""

from collections.abc import Iterator

from characters.rules.choices import SHARED_PROFILE_LABELS, Choice, profile_choices
from characters.rules.figures import counted, points
from characters.rules.game import StatBlockSection
from characters.rules.gear_notes import gear_note_choices
from .career import bought
from .draft import Draft
from .equipment import starting_kit
from .evaluation import feats_of
from .picks import pick_name
from .ranks import Ranks
from .sheet import Sheet
from .ship import deal_of
from .terms import ATTRIBUTES

PROFILE_LABELS = {
    **SHARED_PROFILE_LABELS,
    "gender": "Gender",
    "age": "Age",
    "homeworld": "Homeworld",
    "faction": "Faction",
    "fame_note": "Known for",
    "charisma_note": "Charisma, in words",
    "notables": "Notables",
}


def choices(draft: Draft) -> Iterator[Choice]:
    build, feats = draft.build, feats_of(draft)
    yield Choice("name", "Name", draft.name)
    yield Choice("kind", "Kind", build.kind.upper())
    yield Choice("species", "Species", draft.species.name if draft.species else "")
    yield Choice("role", "Role", draft.role.name if draft.role else "")
    for key in ATTRIBUTES:
        yield Choice(f"attributes.{key}", f"{key.title()} bought", str(bought(build, key)))
    yield Choice("starting_level", "Starting level", str(build.starting_level))
    yield Choice("level", "Level", str(build.level))
    yield from _levels(feats.ranks)
    for each in build.subjects:
        yield Choice(f"subjects.{each.key}", "Skill field", feats.ranks.studies[each.key].name)
    titles = {feats.placed[slot.key].id: slot.title for slot in feats.slots if slot.key in feats.placed}
    for row in build.feats:
        name = feats.name_of(feats.by_key[row.feat], row.choice)
        yield Choice(f"feats.{row.id}", titles.get(row.id, "Feat"), name)
    for key, how in build.languages.items():
        yield Choice(f"languages.{key}", draft.catalogue.by_key("languages")[key].name, how)
    yield Choice("dark_side", "Dark Side template", "taken" * build.dark_side)
    yield Choice("force_points_traded", "Force Points traded", str(build.force_points_traded))
    for owned in starting_kit(draft):
        text = (
            f"{owned.item.quantity} for {counted(owned.cost, 'credits')}"
            f"{'' if owned.item.carried else ', not carried'}"
        )
        yield Choice(f"{owned.field}.{owned.name}", owned.name, text)
    yield Choice("ship", "Ship Option", str(deal_of(draft) or ""))
    yield from gear_note_choices(draft.profile, {each.item.id: each.name for each in starting_kit(draft)})
    yield from profile_choices(draft, PROFILE_LABELS)


def _levels(ranks: Ranks) -> Iterator[Choice]:
    for rung in ranks.career.rungs:
        row, field, level = rung.row, rung.field, f"Level {rung.number}"
        yield Choice(f"{field}.class", f"{level} class", rung.taken.name if rung.taken else "")
        yield Choice(f"{field}.increase", f"{level} raises", (row.increase or "").title())
        feature = rung.pick_feature.name.lower() if rung.pick_feature else "pick"
        yield Choice(f"{field}.pick", f"{level} {feature}", pick_name(ranks, row.pick or ""))
        spending = [(study.key, study.name, spent) for study, spent in ranks.spending(rung)]
        for key, name, spent in [*spending, ("_languages", "languages", row.language_points)]:
            yield Choice(f"{field}.skills.{key}", f"{level} {name}", points(spent) if spent else "")


def off_catalogue(draft: Draft) -> list[str]:
    deal = deal_of(draft)
    return [
        *([f"Ship Option, which needs the GM's approval: {deal}"] if deal else []),
        *(
            f"Feat said to be granted by the GM: {each.name}."
            for each in feats_of(draft).held
            if each.slot and each.slot.is_gms
        ),
        *(
            f"Added by hand: {gear.name} ({counted(gear.price, 'credits')})."
            for item, gear in starting_kit(draft)
            if not item.key
        ),
    ]


def outline(sheet: Sheet, state: list[tuple[str, str]]) -> list[StatBlockSection]:
    figures = [*sheet.combat, *sheet.rolls, *sheet.standing]
    gear = [(each.name, f"× {each.item.quantity}" * (each.item.quantity > 1)) for each in sheet.kit]
    sections = [
        StatBlockSection(
            "Attributes", [(score.short_label, f"{score} ({bonus})") for score, bonus in sheet.attributes]
        ),
        StatBlockSection("Statistics", [(figure.short_label, str(figure)) for figure in figures]),
        StatBlockSection("In play", state),
        StatBlockSection(
            "Attacks", [(each.name, f"{each.bonus} {each.damage}".strip()) for each in sheet.attacks]
        ),
        StatBlockSection(
            "Skills", [(line.study.name, str(line.check)) for line in sheet.skills.values() if line.halves]
        ),
        StatBlockSection("Feats", [(each.name, "") for each in sheet.feats.held]),
        StatBlockSection("Languages", [(str(tongue), "") for tongue in sheet.languages.known]),
        StatBlockSection("Gear", [*gear, ("Credits", str(sheet.figures["credits"]))]),
        StatBlockSection("Ship", [(sheet.deal.ship.name, f"({sheet.deal.plan})")] if sheet.deal else []),
    ]
    return [section for section in sections if section.items]
