"""A posted builder page, and what came of it."""

import hashlib
from dataclasses import dataclass, field
from typing import Self

from django import forms
from django.core.exceptions import BadRequest
from django.http import HttpRequest, QueryDict
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from characters import portraits
from characters.rules.schema import tidy_prose

SEEN = TypeAdapter(dict[str, str])


@dataclass(frozen=True)
class Submission:
    data: QueryDict
    seen: dict[str, str]  # each control's value when the page was drawn
    key: str  # the same for a retry, and for nothing else
    length: int
    portrait: bytes | None = None
    portrait_error: str = ""

    @classmethod
    def from_request(cls, request: HttpRequest) -> Self:
        try:
            seen = SEEN.validate_json(request.POST.get("seen", ""))
        except ValidationError:
            raise BadRequest("The page's record of its values is missing or damaged.") from None
        portrait, portrait_error = None, ""
        if upload := request.FILES.get("portrait"):
            try:
                portrait = portraits.encode(upload)  # slow, so done before the character is locked
            except forms.ValidationError as problem:
                portrait_error = problem.messages[0]
        # The operation id is drawn with the page. Going back to that page and posting something else is
        # a new request, so the content counts too. The CSRF token does not: it changes on signing in.
        content = sorted(item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken")
        whole = to_json(content) + (portrait or b"")
        return cls(
            request.POST, seen, hashlib.sha256(whole).hexdigest(), len(whole), portrait, portrait_error
        )

    @property
    def operation(self) -> str:
        return self.data.get("operation", "")

    @property
    def action(self) -> str:
        """The value of the button that was pressed, if any was."""
        return self.data.get("action", "")

    @property
    def edits(self) -> dict[str, str]:
        """The controls whose text differs from what the page was drawn with."""
        edits = {}
        for name, seen in self.seen.items():
            if (text := self.data.get(name, seen)) != seen and tidy_prose(text) != tidy_prose(seen):
                edits[name] = text
        return edits


@dataclass
class Outcome:
    """Plain data, so that a retry can be given the first attempt's answer."""

    errors: dict[str, str] = field(default_factory=dict)
    conflicts: list[str] = field(default_factory=list)
    stale: list[str] = field(default_factory=list)  # controls that someone else has changed
    notices: list[str] = field(default_factory=list)
    used_entry: str = ""
    failed_entry: str = ""

    @property
    def is_clean(self) -> bool:
        return not (self.errors or self.conflicts or self.notices or self.failed_entry)
