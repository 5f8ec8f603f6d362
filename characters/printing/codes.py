"""The short code on a campaign character's sheet, and what has become of the paper that bears it."""

import re
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from django.utils.crypto import salted_hmac

from characters.character_view import CharacterView, compare
from characters.models import PrintedSheet
from characters.rules.comparison import Comparison
from characters.rules.ledger import Numbered, since

ALPHABET = "34679ACDEFHJKMNPRTWXY"  # no two are easily misread for each other
LENGTH = 8
PASSAGES = ("history", "personality", "notes")


def stored_codes(views: Sequence[CharacterView]) -> list[str | None]:
    """The same revisions with the same ledger always get the same code."""
    keys = [(each.revision.pk, each.description.pk, len(each.draft.ledger)) for each in views]
    printed = PrintedSheet.objects.filter(description__in=[key[1] for key in keys])
    rows = printed.values_list("code", "revision", "description", "ledger_length")
    known = {row[1:]: grouped(row[0]) for row in rows}
    return [known.get(key) for key in keys]


def next_code(view: CharacterView) -> str:
    """What `store_code` would give, so that a PDF can be started before anything is written."""
    character = view.character
    sheet = f"{character.pk} {character.updated_at} {view.revision.pk} {view.description.pk}"
    codes = (_spelled(f"{sheet} {attempt}") for attempt in count())
    return grouped(next(code for code in codes if not PrintedSheet.objects.filter(pk=code).exists()))


def _spelled(text: str) -> str:
    number = int.from_bytes(salted_hmac("sheet code", text, algorithm="sha256").digest())
    return "".join(ALPHABET[number // len(ALPHABET) ** place % len(ALPHABET)] for place in range(LENGTH))


def store_code(view: CharacterView) -> str:
    """The view's revisions must be frozen."""
    paper, _is_new = PrintedSheet.objects.get_or_create(
        revision=view.revision,
        description=view.description,
        ledger_length=len(view.draft.ledger),
        defaults={"character": view.character, "code": as_stored(next_code(view))},
    )
    return grouped(paper.code)


def grouped(code: str) -> str:
    return f"{code[: LENGTH // 2]}-{code[LENGTH // 2 :]}"


def as_stored(typed: str) -> str:
    return re.sub("[^0-9A-Z]", "", typed.upper())


@dataclass
class Verdict:
    """A printed sheet against the character in play, both as one audience sees them."""

    printed: PrintedSheet
    now: CharacterView

    @property
    def code(self) -> str:
        return grouped(self.printed.code)

    @cached_property
    def has_current_build(self) -> bool:
        """Whether the build and rules in play would have printed the same sheet."""
        paper = self._on_paper()
        return not compare(paper, replace(paper, revision=self.now.revision)).moves_anything

    @property
    def is_approved(self) -> bool:
        return self.has_current_build and self.now.character.in_play is not None

    @property
    def has_other_rules(self) -> bool:
        return self.printed.revision.rulebook_id != self.now.revision.rulebook_id

    @property
    def is_current(self) -> bool:
        return self.has_current_build and not (self.comparison or self.reworded or self.played_since)

    @cached_property
    def played_since(self) -> list[Numbered]:
        return since(self.now.draft.ledger, self.printed.ledger_length)[::-1]

    @cached_property
    def reworded(self) -> list[str]:
        """Passages that are named and not quoted: what they once said is history, which is for insiders."""
        if self.now.access.is_insider:
            return []
        then, now = self._on_paper().draft.profile, self.now.draft.profile
        return [name for name in PASSAGES if getattr(then, name) != getattr(now, name)]

    @cached_property
    def comparison(self) -> Comparison:
        then = self._on_paper()
        then.description = copy(then.description)
        then.description.profile = then.description.profile | {
            name: getattr(self.now.draft.profile, name) for name in self.reworded
        }
        return compare(then, self.now)

    def _on_paper(self) -> CharacterView:
        now, paper = self.now, self.printed
        return CharacterView(
            now.character, now.access, paper.revision, paper.description, paper.ledger_length
        )
