"""The result of evaluating a Starflight draft."""

from dataclasses import dataclass
from typing import Self

from characters.rules import base
from characters.rules.figures import Figure, Pool
from .ageing import Placement
from .allotments import Allotment
from .catalogue import Species
from .derived import TWELVE
from .draft import Draft
from .groups import Purpose
from .scores import Group, SkillLine
from .stages import Stage
from .traits import TakenTrait
from .weapons import AttackLine, attacks_in_hand


@dataclass(kw_only=True)
class Sheet(base.Sheet):
    draft: Draft
    built: Self | None = None  # without the ledger, where that differs
    played: Draft  # with the gear, traits and age that the ledger has brought it to
    free_outfit_id: str | None  # the row of the kit that holds the outfit which cost nothing
    species: Species | None
    stage: Stage
    traits: list[TakenTrait]
    allotments: dict[Purpose, Allotment]
    general_pool: Pool
    groups: dict[str, Group]
    placements: list[Placement]

    @property
    def as_built(self) -> Self:
        return self.built or self

    @property
    def disciplines(self) -> list[Group]:
        return [group for group in self.groups.values() if group.is_discipline]

    @property
    def attributes(self) -> list[Group]:
        return [group for group in self.groups.values() if not group.is_discipline]

    @property
    def trained(self) -> list[SkillLine]:
        """The best first."""
        lines = [line for group in self.groups.values() for line in group.lines if line.points > 0]
        return sorted(lines, key=lambda line: -line.check.value)

    @property
    def attacks(self) -> list[AttackLine]:
        return attacks_in_hand(self)

    @property
    def derived(self) -> list[Figure]:
        """The twelve derived statistics, or none while there is no species."""
        return [self.figures[key] for key in TWELVE if key in self.figures]

    @property
    def stand_in_checks(self) -> list[Figure]:
        """The two checks that replace the Attributes' skills in Starflight style."""
        return [
            self.figures[key] for key in ("check.durability", "check.learning_rate") if key in self.figures
        ]

    @property
    def unplaced_note(self) -> str:
        """Why the skills do not add up, after a birthday in play."""
        return next((each.message for each in self.findings if each.code == "birthday-unplaced"), "")

    @property
    def talents(self) -> list[TakenTrait]:
        return [trait for trait in self.traits if not trait.is_complication]

    @property
    def complications(self) -> list[TakenTrait]:
        return [trait for trait in self.traits if trait.is_complication]
