"""Where a StarSiege sheet's figures go on paper. Nothing here computes one."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, NamedTuple

from characters.printing.layout import Blank, Box, CardText
from .rules.draft import Draft
from .rules.game import STARSIEGE
from .rules.methods import ABILITIES, METHODS, Method
from .rules.play import TRACKS
from .rules.sheet import Sheet, in_a_fight

SECTIONS = {"gear": "Gear"}
BLANKS = {"standard": Blank("Any method", {})}

LEAST_SKILL_LINES = 12  # so that a short list leaves room to pencil
LEAST_MODIFIER_LINES = 6
BOXES_ACROSS = 20


class Track(NamedTuple):
    label: str
    note: str
    rows: list[list[str]]  # each box is "marked", "open" or "spare"


@dataclass(frozen=True)
class Layout:
    fight: list[Box]
    tracks: list[Track]
    skills: list[tuple[Any, Any]]
    modifiers: list[tuple[Any, Any]]
    conversion: list[Box]
    description: list[Box]
    charts: list[Method]


def arrange(draft: Draft, sheet: Sheet) -> Layout:
    return Layout(
        fight=[Box(each.label, each if sheet.fight else "") for each in in_a_fight(sheet.figures)],
        tracks=[_track(draft, sheet, key) for key in TRACKS],
        skills=_side_by_side(draft.build.bundles, sheet.specialties, LEAST_SKILL_LINES),
        modifiers=_side_by_side(sheet.enhancements, sheet.drawbacks, LEAST_MODIFIER_LINES),
        conversion=[Box(key.title(), sheet.figures.get(f"cc.{key}", "")) for key in ABILITIES],
        description=[Box("Species", draft.profile.species), Box("Homeworld", draft.profile.homeworld)],
        charts=[METHODS["3d6"], METHODS["d20"]],
    )


def card(draft: Draft, sheet: Sheet) -> CardText:
    specialties = sorted(sheet.specialties, key=lambda each: -each.bonus)
    shown = [*STARSIEGE.play.defenses(sheet), sheet.figures["melee"], sheet.figures["ranged"]]
    return CardText(
        [(each.label, str(each)) for each in sheet.fight if each not in shown],
        [
            ("Attributes", [(each.name, str(each.attribute)) for each in sheet.scores if each.is_set]),
            ("Skill bundles", [(each.name, "") for each in draft.build.bundles]),
        ],
        [(each.name, f"{each.bonus:+d}") for each in specialties],
    )


def _side_by_side(left: list[Any], right: list[Any], least: int) -> list[tuple[Any, Any]]:
    return [(first, second) for first, second, _line in zip_longest(left, right, range(least))]


def _track(draft: Draft, sheet: Sheet, key: str) -> Track:
    counter = STARSIEGE.play.counters(draft, sheet).get(key)
    boxes = ["marked"] * (counter.maximum - counter.current) + ["open"] * counter.current if counter else []
    boxes += ["spare"] * (-len(boxes) % BOXES_ACROSS if boxes else BOXES_ACROSS)
    rows = [boxes[start : start + BOXES_ACROSS] for start in range(0, len(boxes), BOXES_ACROSS)]
    return Track(
        TRACKS[key][0], str(counter.maximum) if counter else "Outline your table's base plus the bonus", rows
    )
