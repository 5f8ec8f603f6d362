"""Where a Starflight sheet's figures go on paper. Nothing here computes one."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from characters.printing.layout import Blank, Box, CardText
from characters.rules.figures import Figure
from .rules.build import Item
from .rules.catalogue import MELEE_DAMAGE
from .rules.derived import TWELVE
from .rules.draft import Draft
from .rules.groups import RACIAL_DISCIPLINES
from .rules.play.counters import counters
from .rules.rulebook import STYLE_NAMES
from .rules.scores import Group
from .rules.sheet import Sheet
from .rules.traits import TakenTrait
from .rules.weapons import AttackLine, attacks_with

SECTIONS = {"equipment": "Equipment and money"}
BLANKS = {style: Blank(name, {"style": style}) for style, name in STYLE_NAMES.items()}

GROUPS_ACROSS = 3
MOST_RULED_LINES = 14  # short groups are ruled down to their tallest neighbour, within reason
LEAST_LINES = 4  # of traits and of arms, so that a short list leaves room to pencil
COMBAT_KINDS = ("weapon", "armor", "shield")


class Column(NamedTuple):
    group: Group
    spare_lines: range


class Band(NamedTuple):
    """Groups that stand side by side."""

    columns: list[Column]
    is_tall: bool


@dataclass(frozen=True)
class Layout:
    racial: list[Box]
    derived: list[Box]
    trackers: list[Box]
    disciplines: list[Band]
    attributes: list[Band]
    stand_ins: list[Box]
    trait_rows: list[tuple[TakenTrait | None, ...]]
    arms: list[tuple[Item, list[AttackLine]]]
    spare_arms_lines: range
    melee_damage: Figure | None
    description: list[list[Box]]


def arrange(draft: Draft, sheet: Sheet) -> Layout:
    arms = [item for kind in COMBAT_KINDS for item in sheet.played.build.equipment if item.kind == kind]
    return Layout(
        racial=_racial(sheet),
        derived=[Box(label, _shown(sheet.figures.get(key))) for key, (label, _) in TWELVE.items()],
        trackers=_trackers(sheet),
        disciplines=_bands(sheet.disciplines),
        attributes=_bands(sheet.attributes),
        stand_ins=[
            Box(f"Any {kind} skill", _shown(check), check.terms[0].label if check else "")
            for kind, check in zip_longest(("physical", "mental"), sheet.stand_in_checks)
        ],
        trait_rows=_trait_rows(sheet),
        arms=[(item, attacks_with(item, sheet)) for item in arms],
        spare_arms_lines=range(LEAST_LINES - len(arms)),
        melee_damage=sheet.figures.get(MELEE_DAMAGE),
        description=_description(draft, sheet),
    )


def card(draft: Draft, sheet: Sheet) -> CardText:
    worn = [
        item for item in sheet.played.build.equipment if item.kind in ("armor", "shield") and item.equipped
    ]
    trained = [line for group in sheet.groups.values() for line in group.lines if line.points]
    trained.sort(key=lambda line: -line.check.value)
    traits = [
        (each.entry.name, f"{each.choice.points:+d}") for each in (*sheet.talents, *sheet.complications)
    ]
    untrained = [(group.name, str(group.modifier)) for group in (*sheet.attributes, *sheet.disciplines)]
    untrained += [(check.label, str(check)) for check in sheet.stand_in_checks]
    return CardText(
        [(item.name, item.effects) for item in worn],
        [("Traits", traits), ("Untrained", untrained)],
        [(line.slot.name, str(line.check)) for line in trained],
    )


def _shown(value: object, unit: str = "") -> str:
    return "" if value is None else f"{value} {unit}".strip()


def _racial(sheet: Sheet) -> list[Box]:
    boxes = []
    for key, label in (("durability", "Durability"), ("learning_rate", "Learning Rate")):
        figure = sheet.figures.get(key)
        note = f"adult {figure.terms[0].value}" if figure and len(figure.terms) > 1 else ""
        boxes.append(Box(label, _shown(figure), note))
    species = sheet.species
    return boxes + [
        Box(key.title(), str(species.average(key)) if species else "") for key in RACIAL_DISCIPLINES
    ]


def _trackers(sheet: Sheet) -> list[Box]:
    """What play has moved goes in small, so that the box can still be pencilled in."""
    by_label = {counter.label: counter for counter in counters(sheet).values()}
    boxes = [
        Box(f"{label} now, of {each.maximum}", note=str(each.current) if each.lost else "")
        if (each := by_label.get(label))
        else Box(f"{label} now")
        for label in ("HP", "NHP", "Armor", "Shield")
    ]
    unspent = (sheet.figures["points"], sheet.figures["courses"])
    return boxes + [Box(figure.label, note=str(figure)) for figure in unspent if figure.value]


def _bands(groups: list[Group]) -> list[Band]:
    bands = []
    for start in range(0, len(groups), GROUPS_ACROSS):
        neighbours = groups[start : start + GROUPS_ACROSS]
        tallest = max(len(group.lines_in_use) for group in neighbours)
        ruled = min(tallest, MOST_RULED_LINES)
        columns = [Column(group, range(ruled - len(group.lines_in_use))) for group in neighbours]
        bands.append(Band(columns, is_tall=tallest > ruled))
    return bands


def _trait_rows(sheet: Sheet) -> list[tuple[TakenTrait | None, ...]]:
    rows: list[tuple[TakenTrait | None, ...]] = list(zip_longest(sheet.talents, sheet.complications))
    return rows + [(None, None)] * (LEAST_LINES - len(rows))


def _description(draft: Draft, sheet: Sheet) -> list[list[Box]]:
    profile, species = draft.profile, sheet.species
    size_class = species.size_class if species and profile.size_class is None else profile.size_class
    height, weight = (
        None if amount is None else f"{amount.normalize():f}"
        for amount in (profile.height_m, profile.weight_kg)
    )
    return [
        [
            Box("Species", species.name if species else ""),
            Box("Gender", profile.gender),
            Box("Age", _shown(profile.age)),
            Box("Life stage", sheet.stage.name if species else ""),
        ],
        [
            Box("Height", _shown(height, "m")),
            Box("Weight", _shown(weight, "kg")),
            Box("Size class", _shown(size_class)),
            Box("Handedness", profile.handedness),
        ],
    ]
