"""The result of evaluating a Sith War draft."""

from dataclasses import dataclass
from typing import NamedTuple

from characters.rules import base
from characters.rules.bbcode import escape_bbcode
from characters.rules.figures import Figure
from .attacks import Attack
from .career import Career
from .equipment import Load, Owned
from .feats import Feats
from .force import Aura
from .languages import Languages
from .picks import SPECIALTIES, pick_name, specialties
from .ship import Deal
from .skills import SkillLine
from .terms import ATTRIBUTES

COMBAT = ("vitality", "wounds", "defense", "dr", "initiative", "speed")
ROLLS = ("bab", "melee", "ranged", "fortitude", "reflex", "will")
STANDING = ("force_points", "dark_side_points", "reputation")
EXTRA_ATTACK_STEP = 5
MOST_ATTACKS = 4


class Note(NamedTuple):
    name: str
    text: str


@dataclass(kw_only=True)
class Sheet(base.Sheet):
    career: Career
    feats: Feats
    skills: dict[str, SkillLine]
    languages: Languages
    kit: list[Owned]
    load: Load
    attacks: list[Attack]
    deal: Deal | None
    aura: Aura
    granted_level: int | None

    @property
    def level(self) -> int:
        return self.career.build.level

    @property
    def has_level_waiting(self) -> bool:
        return (self.granted_level or 0) > self.level

    @property
    def attributes(self) -> list[tuple[Figure, Figure]]:
        return [(self.figures[f"score.{key}"], self.figures[f"modifier.{key}"]) for key in ATTRIBUTES]

    @property
    def combat(self) -> list[Figure]:
        return [self.figures[key] for key in COMBAT]

    @property
    def rolls(self) -> list[Figure]:
        return [self.figures[key] for key in ROLLS]

    @property
    def standing(self) -> list[Figure]:
        return [self.figures[key] for key in STANDING]

    @property
    def ordinary_skills(self) -> list[SkillLine]:
        lines = [line for line in self.skills.values() if not line.study.skill.feat]
        return [line for line in lines if line.halves or not line.study.skill.retired]

    @property
    def force_skills(self) -> list[SkillLine]:
        lines = [line for line in self.skills.values() if line.study.skill.feat]
        return [line for line in lines if line.halves or (line.is_open and not line.study.skill.retired)]

    @property
    def notes(self) -> list[Note]:
        """Species traits and class features, with the bonuses that apply only sometimes."""
        career, species = self.career, self.career.species
        notes = [Note(species.name, species.description)] if species and species.description else []
        shown = ("note", "lightsaber-damage")
        notes += [Note(each.name, each.detail) for each in career.features() if each.kind in shown]
        notes += [
            Note(rung.pick_feature.name, pick_name(self.feats.ranks, rung.row.pick))
            for rung in career.rungs
            if rung.row.pick and rung.pick_feature and not rung.picked("tech-specialty")
        ]
        notes += [Note(SPECIALTIES[key], f"+{bonus}") for key, bonus in specialties(career).items()]
        if len(sequence := range(self.figures["bab"].value, 0, -EXTRA_ATTACK_STEP)[:MOST_ATTACKS]) > 1:
            notes.append(Note("Full attack", "Base attack " + "/".join(f"+{bonus}" for bonus in sequence)))
        if career.build.dark_side:
            notes.append(Note("Dark Side template", "The GM decides its other effects."))
        return notes

    @property
    def signature(self) -> str:
        """The line that the forum asks for in each character's signature."""
        profile, species = self.career.draft.profile, self.career.species
        parts = [
            f"Fame: {self.figures['reputation']}",
            profile.fame_note,
            f"CHA: {self.figures['score.charisma']}",
            profile.charisma_note,
            f"Aura: {self.aura}",
            f"Race: {species.name}" if species else "",
            profile.notables and f"Notes: {profile.notables}",
        ]
        return escape_bbcode(", ".join(filter(None, parts)))
