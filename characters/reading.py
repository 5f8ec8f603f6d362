"""A character as pages show it: one revision, evaluated."""

from dataclasses import dataclass
from functools import cached_property

from characters.models import Character, Revision
from characters.policy import Status, policy
from characters.rules.game import Draft, Sheet


@dataclass
class Reading:
    character: Character
    revision: Revision

    @classmethod
    def of(cls, character: Character) -> "Reading":
        return cls(character, character.working)

    @cached_property
    def draft(self) -> Draft:
        return self.character.draft(self.revision)

    @cached_property
    def sheet(self) -> Sheet:
        return self.character.game.evaluate(self.draft, policy().limits(self.character))

    @property
    def status(self) -> Status:
        return policy().status(self.character, self.sheet)

    @property
    def player(self) -> str:
        return "NPC" if self.sheet.is_npc else self.draft.profile.player or str(self.character.owner)

    @property
    def next_step_url(self) -> str:
        """The first step that still needs work, or the very first."""
        steps = [step.key for step in self.character.game.steps]
        unfinished = {finding.step for finding in self.sheet.errors}
        return self.character.step_url(next(filter(unfinished.__contains__, steps), steps[0]))
