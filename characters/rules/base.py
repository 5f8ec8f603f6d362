"""A character's rules, choices and sheet, as far as all games agree. Each game subclasses these."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import Field, model_validator

from characters.rules.catalogue import Catalogue, CatalogueEntry, lacking
from characters.rules.checkpoints import Ledger
from characters.rules.faces import FaceNumber, face_for
from characters.rules.figures import Figure
from characters.rules.findings import Finding
from characters.rules.ledger import CounterChange, Entry, Retirement, Reversal
from characters.rules.progress import EntrySummary, Progress
from characters.rules.schema import (
    OMITTED_IF_EMPTY,
    OMITTED_IF_NONE,
    FrozenModel,
    Line,
    Model,
    Prose,
    Row,
    Whole,
    number_rows,
)
from characters.rules.shapes import FieldError

UNNAMED = "Unnamed character"

if TYPE_CHECKING:
    SharedEntry = Entry  # so that a game's own kinds narrow it
else:
    SharedEntry = Annotated[CounterChange | Retirement | Reversal, Field(discriminator="kind")]


class Rulebook(FrozenModel):
    """Table options and a snapshot of the catalogue. Each game narrows the two types."""

    options: FrozenModel
    catalogue: Catalogue

    @model_validator(mode="after")
    def _names_only_known_entries(self) -> Self:
        if self._loose_end:
            raise ValueError(self._loose_end)
        return self

    @cached_property
    def _loose_end(self) -> str:
        """Worked out once, because pydantic runs the check again for every draft under these rules."""
        unknown = self.catalogue.unknown_in(self.options)
        return self.catalogue.loose_end or (lacking(unknown) if unknown else "")

    def obstacle(self) -> str:
        """Why no new character could be finished under these rules, if a GM's edits have come to that."""
        return ""

    def conflict(self, entry: CatalogueEntry) -> FieldError | None:
        """Why an entry that a GM has just saved cannot stand beside the others, at the field to mend."""
        return None

    def followers(self, arrivals: Sequence[tuple[str, CatalogueEntry]]) -> list[tuple[str, CatalogueEntry]]:
        """The entries that must change along with those that a GM is saving, each after its section."""
        return []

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
    notes: Prose = ""  # for the crew
    private_notes: Prose = ""  # for the owner and the GMs
    # Whether the long texts are Markdown. Only its writer knows if a * in older text is meant as one.
    markdown: Annotated[bool, OMITTED_IF_EMPTY] = False
    face: Annotated[FaceNumber | None, OMITTED_IF_NONE] = None
    # Where a square is cut from an uploaded portrait, in tenths from its top or left.
    crop: Annotated[Annotated[Whole, Field(ge=0, le=10)] | None, OMITTED_IF_NONE] = None


class Build(Model):
    """The choices. Each game adds its own."""

    kind: Literal["pc", "npc"] = "pc"

    @model_validator(mode="after")
    def _number_rows(self) -> Self:
        for _name, rows in self:
            if isinstance(rows, list) and rows and isinstance(rows[0], Row):
                number_rows(rows)
        return self


class Draft(Model):
    """A character's choices, however incomplete, with the rules they were made under."""

    name: Line = ""
    profile: Profile
    build: Build
    rulebook: Rulebook
    # What the builder remembers outside the build, such as allocations that an earlier choice displaced.
    stash: dict[str, Any] = {}
    ledger: Ledger[SharedEntry] = Field(default_factory=Ledger)  # a game may add kinds of its own

    progress_model: ClassVar[type[Progress]] = Progress

    @property
    def title(self) -> str:
        return self.name or UNNAMED

    @property
    def face(self) -> int:
        return face_for(self.name) if self.profile.face is None else self.profile.face

    def with_ledger(self, ledger: Sequence[Entry]) -> Self:
        """The copy shares this draft's build."""
        return self.model_copy(update={"ledger": ledger if isinstance(ledger, Ledger) else Ledger(ledger)})

    @property
    def progress(self) -> Progress:
        return self.ledger.progress(self)


DraftT = TypeVar("DraftT", bound=Draft)


@dataclass(kw_only=True)
class Sheet:
    """All that follows from a draft. Each game adds what its own pages render."""

    draft: Draft
    summary: str
    is_npc: bool
    figures: dict[str, Figure]
    headline: list[Figure]  # the few figures that stand for the character in a list
    strengths: list[Figure]  # what a crew should have covered, in the order of `Game.board`
    findings: list[Finding]

    @cached_property
    def strays(self) -> dict[int, EntrySummary]:
        """By number, the entries that count for nothing."""
        return self.draft.progress.strays

    @property
    def as_built(self) -> Self:
        """What the builder's controls work on, in a game whose ledger changes the scores themselves."""
        return self

    @cached_property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_error]

    @property
    def advice(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.is_error]

    @property
    def legal(self) -> bool:
        return not self.errors

    def stats(self) -> dict[str, int | str]:
        return {
            key: str(figure) if figure.notation.has_decimals else figure.value
            for key, figure in self.figures.items()
        }
