"""A character's revisions as its history shows them, and the search through them.

Changes are stored nowhere, so a search works them out. It goes round the shared drafts and sheets, or one
long history would push out everybody else's.
"""

import sys
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from itertools import chain, pairwise
from time import monotonic
from typing import NamedTuple

from pydantic_core import to_json

from characters.cache import Cache
from characters.character_view import CharacterView, changed_portrait
from characters.models import Revision
from characters.rules.base import Draft, Sheet
from characters.rules.differences import Difference, changed_choices, changed_figures, sorted_out
from characters.rules.search import has_words

BATCH = 200
SEARCH_SECONDS = 1.5
BYTES_FOR_A_KEY = 250

_wordings: Cache[bytes, str] = Cache(2_000_000, lambda words: sys.getsizeof(words) + BYTES_FOR_A_KEY)


class Moment(NamedTuple):
    revision: Revision
    title: str
    difference: Difference | None  # the first revision has none


class Found(NamedTuple):
    moments: list[Moment]
    resume_at: int | None = None  # the newest revision that the search has yet to go through


class Timeline:
    def __init__(self, now: CharacterView) -> None:
        self.now, self.character, self.game = now, now.character, now.character.game
        self.revisions = self.character.revisions.prefetch_related("author")
        self._steps = {step.key: step.label for step in self.game.steps}
        # Each revision is compared twice running, with the one after it and the one before.
        self._draft = lru_cache(maxsize=4)(self._load)
        self._sheet = lru_cache(maxsize=4)(self._evaluate)

    def moments(self, run: list[Revision]) -> list[Moment]:
        """Of revisions that follow one another, newest first."""
        earlier = self.revisions.filter(number__lt=run[-1].number).first()
        return [self._moment(*pair) for pair in zip(run, [*run[1:], earlier], strict=True)]

    def search(self, words: str, start: int, most: int) -> Found:
        """Back from revision `start`, until it has found `most` or its time is up."""
        deadline, moments = monotonic() + SEARCH_SECONDS, []
        for revision, earlier in pairwise(chain(self._back_from(start), [None])):
            assert revision
            if has_words(
                f"{self._heading(revision)} {self._wording(revision, earlier)}", words, literally=True
            ):
                moments.append(self._moment(revision, earlier))
            if earlier and (len(moments) == most or monotonic() >= deadline):
                return Found(moments, earlier.number)
        return Found(moments)

    def _back_from(self, number: int) -> Iterator[Revision]:
        while batch := list(self.revisions.filter(number__lte=number)[:BATCH]):
            yield from batch
            number = batch[-1].number - 1

    def _title(self, revision: Revision) -> str:
        return revision.event or self._steps.get(revision.step, "")

    def _heading(self, revision: Revision) -> str:
        author = f"{revision.author} {revision.author.username}" if revision.author else "a former member"
        return f"{revision} {self._title(revision)} {author}"

    def _moment(self, revision: Revision, earlier: Revision | None) -> Moment:
        difference = self._difference(earlier, revision) if earlier else None
        return Moment(revision, self._title(revision), difference)

    def _wording(self, revision: Revision, earlier: Revision | None) -> str:
        if not earlier:
            return ""
        sides = [(r.build_digest, r.name, r.profile, r.portrait_id) for r in (earlier, revision)]
        key = sha256(to_json([self.game.key, self.now.access.audience, sides])).digest()
        return _wordings.get_or_set(key, lambda: self._difference(earlier, revision).in_words())

    def _difference(self, old: Revision, new: Revision) -> Difference:
        rebuilt = old.build_digest != new.build_digest
        choices = changed_choices(self.game, self._draft(old, rebuilt), self._draft(new, rebuilt))
        effects = changed_figures(self._sheet(old), self._sheet(new)) if rebuilt else []
        return sorted_out(choices + changed_portrait(old, new), effects)

    def _load(self, revision: Revision, with_build: bool) -> Draft:
        built = revision if with_build else Revision(build_json="{}", rulebook_id=revision.rulebook_id)
        # Play has a record of its own.
        return CharacterView(self.character, self.now.access, built, revision, ledger_length=0).load()

    def _evaluate(self, revision: Revision) -> Sheet:
        return self.game.evaluate(self._draft(revision, True))
