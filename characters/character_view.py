"""A character as one audience sees it: a build and the ledger, evaluated. Draft and sheet are read-only."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple, Self
from uuid import UUID

from django.urls import reverse
from pydantic_core import to_json

from characters.access import Access, Audience
from characters.cache import Cache
from characters.faces import Face, number_of
from characters.models import Character, Revision
from characters.rules.base import Draft, Sheet
from characters.rules.comparison import Comparison
from characters.rules.differences import Change
from characters.rules.fight import fight_rules
from characters.rules.figures import Figure
from characters.rules.game import Game, Step
from characters.rules.gear_notes import GearNotes
from characters.rules.limits import Limits
from characters.rules.play import DEAD, Counter
from characters.table_rules import Status, table_rules

NOTES = {"notes": Audience.CREW, "private_notes": Audience.OWNER}
ENTRY_FIELDS = {"by": Audience.CREW, "reason": Audience.OWNER}


class DraftKey(NamedTuple):
    character_id: UUID
    updated_at: datetime  # with the length, stands for the ledger, even after a write that was rolled back
    ledger_length: int
    build_digest: str
    name: str
    profile: bytes
    audience: Audience


class SheetKey(NamedTuple):
    draft: DraftKey
    limits: Limits


def _size_of(draft: Draft) -> int:
    """An estimate, since Python cannot measure a tree of objects cheaply."""
    return 10 * len(draft.model_dump_json(include={"profile", "build"})) + 3_000 * len(draft.ledger.recent)


_drafts: Cache[DraftKey, Draft] = Cache(10_000_000, _size_of)
_sheets: Cache[SheetKey, Sheet] = Cache(
    20_000_000, lambda sheet: (170_000 if sheet.draft.ledger else 90_000) + _size_of(sheet.draft)
)


def badges_of(game: Game[Any], draft: Draft, sheet: Sheet, status: Status) -> list[Status]:
    """What play has made of a character, such as “Dead”, replaces a status that says all is well."""
    condition = game.play.condition(game.play.counters(draft, sheet)) if draft.ledger else ""
    states = [Status(condition, "bad"), Status("Retired" if draft.progress.is_retired else "", "plain")]
    states = [state for state in states if state.label]
    return states if states and status.tone == "done" else [*states, status]


@dataclass
class CharacterView:
    character: Character
    access: Access
    revision: Revision  # gives the build
    description: Revision  # gives the name, profile and portrait
    ledger_length: int | None = None  # as it stood after so many entries

    @classmethod
    def in_play(cls, character: Character, access: Access) -> Self:
        """What sheets show: the build in play, the ledger, and the newest description."""
        return cls(character, access, character.in_play or character.working, character.working)

    @classmethod
    def of(cls, character: Character, access: Access, revision: Revision | None = None) -> Self:
        """One revision as it would be played: the working one, unless another is named."""
        revision = revision or character.working
        return cls(character, access, revision, revision)

    @cached_property
    def _draft_key(self) -> DraftKey:
        character, description = self.character, self.description
        return DraftKey(
            character.pk,
            character.updated_at,
            character.ledger_length if self.ledger_length is None else self.ledger_length,
            self.revision.build_digest,
            description.name,
            to_json(description.profile),
            self.access.audience,
        )

    @cached_property
    def key(self) -> SheetKey:
        return SheetKey(self._draft_key, table_rules().limits(self.character, self.draft, self.revision))

    def load(self) -> Draft:
        """A draft that is not shared, less what the audience may not see."""
        draft = self.character.draft(self.revision, self.description, ledger_length=self.ledger_length)
        for name, audience in NOTES.items():
            if self.access.audience < audience:
                setattr(draft.profile, name, "")
        if self.access.audience < Audience.CREW and isinstance(draft.profile, GearNotes):
            draft.profile.gear_notes = {}
        if hidden := [name for name, audience in ENTRY_FIELDS.items() if self.access.audience < audience]:
            draft.ledger = draft.ledger.without(*hidden)
        return draft

    @cached_property
    def draft(self) -> Draft:
        return _drafts.get_or_set(self._draft_key, self.load)

    @cached_property
    def sheet(self) -> Sheet:
        return _sheets.get_or_set(self.key, lambda: self.character.game.evaluate(self.draft, self.key.limits))

    @cached_property
    def counters(self) -> dict[str, Counter]:
        return self.character.game.play.counters(self.draft, self.sheet)

    @property
    def condition(self) -> str:
        return self.character.game.play.condition(self.counters)

    @cached_property
    def is_down(self) -> bool:
        """Unable to act, which someone who is only wounded or exhausted is not."""
        rules = fight_rules(self.character.game)
        return bool(self.condition) and rules.is_down(rules.fighter(self.draft, self.sheet))

    @cached_property
    def is_retired(self) -> bool:
        return self.draft.progress.is_retired

    @property
    def is_gone(self) -> bool:
        """Deleted, retired or dead."""
        return bool(self.character.deleted_at) or self.is_retired or self.condition == DEAD

    @property
    def is_in_play(self) -> bool:
        """Whether this is the build that sheets show."""
        return self.revision == (self.character.in_play or self.character.working)

    @cached_property
    def working(self) -> "CharacterView":
        """The build that the builder shows."""
        is_same = self.revision.build_digest == self.character.working.build_digest
        return self if is_same else CharacterView.of(self.character, self.access)

    @cached_property
    def status(self) -> Status:
        return table_rules().status(self.character, self.sheet)

    @property
    def badges(self) -> list[Status]:
        return badges_of(self.character.game, self.draft, self.sheet, self.status)

    @property
    def headline(self) -> list[tuple[Figure, Counter | None]]:
        """Each with its counter, if that has lost anything."""
        figures, counters = self.sheet.figures, self.counters if self.draft.ledger else {}
        worn = {figures[key].label: each for key, each in counters.items() if each.lost and key in figures}
        return [(figure, worn.get(figure.label)) for figure in self.sheet.headline]

    @property
    def player(self) -> str:
        return "NPC" if self.sheet.is_npc else self.draft.profile.player or str(self.character.owner)

    @property
    def face(self) -> Face:
        face = Face.of(self.character, self.revision, self.description)
        if self.access.audience is Audience.PUBLIC and self.description.portrait_id:
            return face._replace(url=f"{self.character.shared_url}portrait.jpg")
        return face

    @property
    def opens_at(self) -> str:
        """Play, for a character that is in play, and the builder for one's own unfinished draft."""
        character, is_ready = self.character, self.character.in_play_id or self.status.tone == "done"
        if self.access.may_play and is_ready and not self.is_retired:
            return reverse("characters:play", args=[character.pk])
        is_own_draft = self.access.may_edit and self.access.may_dispose and not self.sheet.legal
        return self.next_step_url if is_own_draft else character.get_absolute_url()

    @property
    def unfinished_step(self) -> Step | None:
        unfinished = {finding.step for finding in self.working.sheet.errors}
        return next((step for step in self.character.game.steps if step.key in unfinished), None)

    @property
    def next_step_url(self) -> str:
        return self.character.step_url((self.unfinished_step or self.character.game.steps[0]).key)


def compare(before: CharacterView, after: CharacterView) -> Comparison:
    portrait = changed_portrait(before.description, after.description)
    return Comparison(after.character.game, before.sheet, after.sheet, portrait)


def changed_portrait(before: Revision, after: Revision) -> list[Change]:
    old, new = before.portrait_id, after.portrait_id
    change = Change("Portrait", "a picture" if old else "", "a new picture" if new else "")
    if old != new:
        return [change]
    is_chosen = "face" in before.profile or "face" in after.profile
    if not new and is_chosen and number_of(before) != number_of(after):
        return [Change("Face", "one drawing", "another")]
    is_moved = new and before.profile.get("crop") != after.profile.get("crop")
    return [Change("Portrait", "one crop", "another")] if is_moved else []
