"""A Starflight character as a compact stat block."""

from characters.rules.game import StatBlockSection
from characters.rules.play import state_in_words
from .build import Item
from .draft import Draft
from .play.counters import condition, counters
from .scores import Group
from .sheet import Sheet
from .traits import TakenTrait

BESIDE_THE_TWELVE = ("durability", "learning_rate", "melee_damage")


def outline(draft: Draft, sheet: Sheet) -> list[StatBlockSection]:
    figures = [*sheet.derived, *(sheet.figures[key] for key in BESIDE_THE_TWELVE if key in sheet.figures)]
    lines = [line for group in sheet.groups.values() for line in group.lines if line.points]
    checks = [(line.slot.name, str(line.check)) for line in lines]
    checks += [(check.label, str(check)) for check in sheet.stand_in_checks]
    attacks = [(name, f"{option.bonus} ({use}, {option.effect})") for name, use, option in sheet.attacks]
    gear = [_item(item) for item in sheet.played.build.equipment]
    if money := sheet.figures.get("money"):
        gear.append(("Money", f"{money} MU"))
    sections = [
        StatBlockSection("Derived statistics", [(figure.short_label, str(figure)) for figure in figures]),
        StatBlockSection("In play", _in_play(sheet)),
        StatBlockSection("Attacks", attacks),
        StatBlockSection("Disciplines", _scores(sheet.disciplines)),
        StatBlockSection("Attributes", _scores(sheet.attributes)),
        StatBlockSection("Skill checks", checks),
        StatBlockSection("Talents", [_trait(trait) for trait in sheet.talents]),
        StatBlockSection("Complications", [_trait(trait) for trait in sheet.complications]),
        StatBlockSection("Equipment", gear),
    ]
    return [section for section in sections if section.items]


def _in_play(sheet: Sheet) -> list[tuple[str, str]]:
    now = counters(sheet)
    unspent = (sheet.figures["points"], sheet.figures["courses"])
    return [
        *state_in_words(sheet.draft, now, condition(now)),
        *((figure.label, str(figure)) for figure in unspent if figure.value),
    ]


def _scores(groups: list[Group]) -> list[tuple[str, str]]:
    return [(group.name, f"{group.score} ({group.modifier})") for group in groups]


def _trait(trait: TakenTrait) -> tuple[str, str]:
    note = f" ({trait.choice.note})" if trait.choice.note else ""
    return trait.entry.name, f"{trait.choice.points:+d}{note}"


def _item(item: Item) -> tuple[str, str]:
    name = f"{item.name} × {item.quantity}" if item.quantity > 1 else item.name
    details = ", ".join(filter(None, [item.effects, "" if item.equipped else "not equipped"]))
    return name, f"({details})" if details else ""
