"""A posted builder page, and what came of it."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

from django import forms
from django.core.exceptions import BadRequest
from django.http import HttpRequest, QueryDict
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from characters import portraits
from characters.rules.schema import tidy_prose

SEEN = TypeAdapter(dict[str, str])
PRESS = "press:"
NOT_RECEIVED = "The server could not take that picture. Try a smaller one. Everything else is saved."


class PostedPortrait(NamedTuple):
    jpeg: bytes = b""
    error: str = ""

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        if not (upload := request.FILES.get("portrait")):
            return cls(error=NOT_RECEIVED if "file-failed" in request.POST else "")
        try:
            return cls(portraits.encode(upload))
        except forms.ValidationError as problem:
            return cls(error=problem.messages[0])


@dataclass(frozen=True)
class Submission:
    data: QueryDict
    seen: dict[str, str]  # each control's value as rendered. One that `data` lacks is unchanged
    key: str  # the same for a retry, and for nothing else
    portrait: PostedPortrait

    @classmethod
    def of(cls, request: HttpRequest, portrait: PostedPortrait) -> Self:
        try:
            seen = SEEN.validate_json(request.POST.get("seen", ""))
        except ValidationError:
            raise BadRequest("The page's record of its values is missing or damaged.") from None
        # The operation id is rendered with the page. Going back to that page and posting something else is
        # a new request, so the content counts too. The CSRF token does not: it changes on signing in.
        content = sorted(item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken")
        whole = to_json(content) + portrait.jpeg
        return cls(request.POST, seen, hashlib.sha256(whole).hexdigest(), portrait)

    @property
    def action(self) -> str:
        """The value of the button that was pressed, or that is now confirmed, if any was."""
        return self._button[1]

    @property
    def confirmation(self) -> str:
        return self._button[0]

    @property
    def press_key(self) -> str:
        """The same for one press of a button, whatever is posted with it. Only the script sends one."""
        press = self.data.get("press", "")
        return f"{PRESS}{press[:32]}" if press else ""

    @property
    def with_text(self) -> list[str]:
        """The entry forms that held any as the page was rendered."""
        return self.data.get("with-text", "").split()

    @cached_property
    def _button(self) -> tuple[str, str]:
        """The button that confirms is `confirm:CONFIRMATION:ACTION`."""
        value = self.data.get("action", "")
        if not value.startswith("confirm:"):
            return "", value
        confirmation, _, action = value.removeprefix("confirm:").partition(":")
        return confirmation, action

    @cached_property
    def typed(self) -> dict[str, str]:
        """The text of each control that was posted."""
        return {name: str(text) for name, text in self.data.items() if name in self.seen}

    @cached_property
    def edits(self) -> dict[str, str]:
        """The controls whose text differs from what the page was rendered with."""
        return {
            name: text
            for name, seen in self.seen.items()
            if (text := self.typed.get(name, seen)) != seen and tidy_prose(text) != tidy_prose(seen)
        }


@dataclass
class Outcome:
    """Plain data, so that a retry can be given the first attempt's answer."""

    errors: dict[str, str] = field(default_factory=dict)
    conflicts: list[str] = field(default_factory=list)
    stale: list[str] = field(default_factory=list)  # controls that someone else has changed
    notices: list[str] = field(default_factory=list)
    used_entry: str = ""
    failed_entry: str = ""
    warnings: list[str] = field(default_factory=list)  # of a change that waits to be confirmed
    held: list[str] = field(default_factory=list)  # the controls whose edits wait with it
    confirm_action: str = ""
    repair: list[str] = field(default_factory=list)  # what finishing asks to change of the player's own
    repair_action: str = ""

    @property
    def is_clean(self) -> bool:
        return not (self.errors or self.conflicts or self.notices or self.failed_entry or self.warnings)
