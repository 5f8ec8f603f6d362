"""The one interface through which the rest of the app meets a game."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple, Self, TypeVar

from characters.rules.dice import DiceRequest
from characters.rules.figures import Figure, Notation
from characters.rules.findings import Finding
from characters.rules.schema import FrozenModel, Line, Model, Prose

UNNAMED = "Unnamed character"


class Rulebook(FrozenModel):
    """Table options and a snapshot of the catalogue. Each game narrows the two types."""

    options: FrozenModel
    catalogue: FrozenModel

    @cached_property
    def digest(self) -> str:
        content = json.dumps(self.model_dump(mode="json"), sort_keys=True)
        return hashlib.sha256(content.encode()).hexdigest()

    def with_options(self, **changes: Any) -> Self:
        options = self.options.model_dump() | changes
        return self.model_validate({"options": options, "catalogue": self.catalogue})


class Profile(Model):
    """Description, with no effect on the rules. Each game adds its own fields."""

    player: Line = ""
    history: Prose = ""
    personality: Prose = ""
    notes: Prose = ""


class Draft(Model):
    """A character's choices, however incomplete, with the rules they were made under."""

    name: Line = ""
    profile: Profile
    build: Model
    rulebook: Rulebook
    # Allocations that an earlier choice displaced, kept for when the player changes back.
    shelf: dict[str, Any] = {}

    @property
    def title(self) -> str:
        return self.name or UNNAMED


@dataclass(frozen=True, slots=True)
class Limits:
    """What a GM has granted one character. The default is a character built alone."""

    hero_points: int | None = None


NO_LIMITS = Limits()


@dataclass(kw_only=True)
class Sheet:
    """All that follows from a draft. Each game adds what its own pages draw."""

    summary: str
    is_npc: bool
    figures: dict[str, Figure]
    headline: list[Figure]  # the few figures that stand for the character in a list
    findings: list[Finding]

    @cached_property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_error]

    @property
    def legal(self) -> bool:
        return not self.errors

    def stats(self) -> dict[str, int | str]:
        return {
            key: str(figure) if figure.notation is Notation.MONEY else figure.value
            for key, figure in self.figures.items()
        }


class Step(NamedTuple):
    """A page of the builder. Pages that share a number are parts of one of the game's steps."""

    key: str
    number: int
    title: str
    part: str = ""


class Choice(NamedTuple):
    """One choice in words. Comparing two drafts' choices gives a readable difference."""

    key: str
    label: str
    text: str
    absent: str = ""  # what stands in its place in a draft without it, such as "0"


class UnknownKey(NamedTuple):
    field: str
    key: str
    kind: str
    known: list[str]


DraftT = TypeVar("DraftT", bound=Draft)


class Game(ABC, Generic[DraftT]):
    key: str
    name: str
    steps: tuple[Step, ...]
    draft_model: type[DraftT]
    rulebook_model: type[Rulebook]

    @abstractmethod
    def rulebook(self, rules: dict[str, Any]) -> Rulebook:
        """Resolve a file's `rules`, table options and house entries, against the built-in catalogue."""

    @abstractmethod
    def rules_of(self, draft: DraftT) -> dict[str, Any]:
        """The reverse: the `rules` that let this draft's file stand alone."""

    @abstractmethod
    def unknown_keys(self, draft: DraftT) -> Iterator[UnknownKey]:
        """Keys in the build that its catalogue lacks. A draft with any cannot be evaluated."""

    @abstractmethod
    def evaluate(self, draft: DraftT, limits: Limits = NO_LIMITS) -> Sheet: ...

    @abstractmethod
    def choices(self, draft: DraftT) -> Iterator[Choice]: ...

    @abstractmethod
    def dice(self, draft: DraftT) -> list[DiceRequest]:
        """The rolls that the draft calls for as it stands."""

    @abstractmethod
    def rolls(self, draft: DraftT, purpose: str) -> list[int]: ...

    @abstractmethod
    def take_rolls(self, draft: DraftT, purpose: str, results: list[int]) -> None:
        """Put fresh results in the build, in place of any earlier ones."""

    @abstractmethod
    def sample(self) -> bytes:
        """The character file of a finished example."""

    def new_draft(self, rulebook: Rulebook | None = None) -> DraftT:
        return self.draft_model.model_validate(
            {"profile": {}, "build": {}, "rulebook": rulebook or self.rulebook({})}
        )
