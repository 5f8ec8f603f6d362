"""Where a hero's figures go on paper. Nothing here computes one."""

from dataclasses import dataclass
from itertools import zip_longest

from characters.printing.layout import Blank, Box, CardText
from .rules.characteristics import COMBAT, MOVEMENT, PRIMARY, RESERVES
from .rules.draft import Draft, Item
from .rules.effects import as_listed
from .rules.game import HERO
from .rules.pricing import Holding
from .rules.sheet import Score, Sheet

SECTIONS = {"equipment": "Equipment and silver"}
BLANKS = {"standard": Blank("150-point hero", {})}

LEAST_ABILITY_ROWS = 13
LEAST_COMPLICATIONS = 5
LEAST_ARMS = 3


@dataclass(frozen=True)
class Layout:
    templates: list[Box]
    primary: list[Score]
    lists: dict[str, list[Score]]
    fighting: list[Box]
    resisting: list[Box]
    trackers: list[Box]
    ability_rows: list[tuple[Holding | None, ...]]
    rolled: list[Holding]
    unrolled: list[Holding]  # on the front, since a name alone says least about these
    spare_complications: range
    arms: list[Item]
    spare_arms: range
    description: list[Box]


def arrange(draft: Draft, sheet: Sheet) -> Layout:
    groups, profile = sheet.groups, draft.profile
    held = [holding for holdings in sheet.abilities_by_kind.values() for holding in holdings]
    held.sort(key=lambda each: each.best.entry.kind == "skill")  # last, since the end may run off page 1
    depth = max((len(held) + 1) // 2, LEAST_ABILITY_ROWS)
    said = [holding for holding in held if holding.effect]
    arms = [item for item in draft.kit if item.effects]
    return Layout(
        templates=[Box(title, name) for title, name in sheet.templates],
        primary=groups[PRIMARY],
        lists={group: groups[group] for group in (COMBAT, RESERVES, MOVEMENT)},
        fighting=[
            Box("Phases", ", ".join(map(str, sheet.phases))),
            Box("STR damage", sheet.damage),
            *(Box(figure.label, figure) for figure in sheet.working_figures),
        ],
        resisting=[
            *(Box(figure.label, figure) for figure in sheet.fighting_figures),
            *(Box(f"Total {key.upper()}", sheet.figures[f"total.{key}"]) for key in ("ocv", "dcv")),
            *(Box(sheet.figures[key].label, sheet.figures[key]) for key in ("experience", "experience.left")),
        ],
        trackers=[
            Box(f"{each.label} now", note=f"{each.current} of {each.maximum}" if each.lost else "")
            for each in HERO.play.counters(draft, sheet).values()
        ],
        ability_rows=[
            (left, right) for left, right, _ in zip_longest(held[:depth], held[depth:], range(depth))
        ],
        rolled=[holding for holding in said if holding.roll],
        unrolled=[holding for holding in said if not holding.roll],
        spare_complications=range(LEAST_COMPLICATIONS - len(sheet.complications)),
        arms=arms,
        spare_arms=range(LEAST_ARMS - len(arms)),
        description=[
            Box("Gender", profile.gender),
            Box("Age", profile.age),
            Box("Homeland", profile.homeland),
        ],
    )


def card(draft: Draft, sheet: Sheet) -> CardText:
    """The card lists the attacks itself."""
    armor = [(item.name, item.effects) for item in draft.kit if item.defense and item.equipped]
    rolled = [(each.roll, each.best.title) for each in sheet.abilities if each.roll]
    return CardText(
        armor,
        [
            ("Phases", [(str(phase), "") for phase in sheet.phases]),
            ("Characteristics", [(each.about.short, str(each.value)) for each in sheet.groups[PRIMARY]]),
            (
                "Abilities",
                [(each.best.title, each.figure) for each in as_listed(sheet.abilities) if not each.roll],
            ),
        ],
        [(title, str(roll)) for roll, title in sorted(rolled, key=lambda each: -each[0].value)],
    )
