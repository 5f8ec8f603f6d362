"""Where a Sith War sheet's figures go on paper. Nothing here computes one."""

from dataclasses import dataclass
from itertools import zip_longest

from characters.printing.layout import Blank, Box, CardText
from characters.rules.figures import Figure
from .rules.draft import Draft
from .rules.equipment import Owned
from .rules.game import SITH_WAR
from .rules.prices import paid_for
from .rules.sheet import Note, Sheet
from .rules.skills import SkillLine

SECTIONS = {"equipment": "Gear, credits and ship"}
BLANKS = {"standard": Blank("Standard", {})}

SKILL_COLUMNS = 3
LEAST_ATTACKS = 4


@dataclass(frozen=True)
class Layout:
    attributes: list[Box]
    combat: list[Box]
    rolls: list[Box]
    trackers: list[Box]
    skills: list[list[SkillLine]]
    force_skills: list[list[SkillLine]]
    notes: list[tuple[Note | None, ...]]
    plain_feats: list[str]  # those with nothing to explain, such as proficiencies
    spare_attacks: range
    kit: list[tuple[Owned, int]]  # with what was paid
    description: list[list[Box]]


def arrange(draft: Draft, sheet: Sheet) -> Layout:
    is_empty = draft.build == SITH_WAR.new_draft(draft.rulebook).build and not draft.name

    def box(figure: Figure, note: object = "") -> Box:
        return Box(figure.short_label) if is_empty else Box(figure.short_label, str(figure), str(note))

    counters, profile = SITH_WAR.play.counters(draft, sheet), draft.profile
    now = {each.label: str(each.current) for each in counters.values() if each.lost}
    force_skills = [line for line in sheet.skills.values() if line.study.skill.feat]
    held = sheet.feats.held
    notes = [
        *(Note(each.name, each.feat.description) for each in held if each.feat.description),
        *sheet.notes,
    ]
    return Layout(
        attributes=[box(score, bonus)._replace(label=score.label) for score, bonus in sheet.attributes],
        combat=[box(figure) for figure in (*sheet.combat, *sheet.standing[:2])],
        rolls=[box(figure) for figure in (*sheet.rolls, *sheet.standing[2:])],
        trackers=[
            Box(f"{name} now", note=now.get(name, "")) for name in ("Vitality", "Wounds", "Force Points")
        ],
        skills=_columns(sheet.ordinary_skills),
        force_skills=_columns(force_skills if is_empty else sheet.force_skills),
        notes=list(zip_longest(notes[::2], notes[1::2])),
        plain_feats=[each.name for each in held if not each.feat.description],
        spare_attacks=range(LEAST_ATTACKS - (0 if is_empty else len(sheet.attacks))),
        kit=[(each, paid_for(sheet, each)) for each in sheet.kit],
        description=[
            [Box("Homeworld", profile.homeworld), Box("Faction", profile.faction)],
            [
                Box("Gender", profile.gender),
                Box("Age", profile.age),
                Box("Aura", "" if is_empty else str(sheet.aura)),
            ],
        ],
    )


def card(draft: Draft, sheet: Sheet) -> CardText:
    armor = [
        (each.name, each.gear.effects)
        for each in sheet.kit
        if each.gear.kind == "armor" and each.item.carried
    ]
    trained = [line for line in sheet.skills.values() if line.halves and line.is_usable]
    return CardText(
        armor,
        [
            ("Attributes", [(score.short_label, str(bonus)) for score, bonus in sheet.attributes]),
            ("Feats", [(each.name, "") for each in sheet.feats.held if each.feat.description]),
        ],
        [(each.study.name, str(each.check)) for each in sorted(trained, key=lambda line: -line.check.value)],
    )


def _columns(lines: list[SkillLine]) -> list[list[SkillLine]]:
    depth = -(-len(lines) // SKILL_COLUMNS)
    return [lines[at * depth : (at + 1) * depth] for at in range(SKILL_COLUMNS)] if lines else []
