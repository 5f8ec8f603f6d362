"""Who may see and change a character, and within what limits. The CHARACTER_POLICY setting names it."""

from functools import cache
from typing import Literal, NamedTuple, Protocol

from django.conf import settings
from django.db.models import QuerySet
from django.utils.module_loading import import_string

from characters.http import User
from characters.models import Character
from characters.rules.game import NO_LIMITS, Limits, Sheet


class Status(NamedTuple):
    label: str
    tone: Literal["done", "todo", "plain"]


class Policy(Protocol):
    def visible(self, user: User) -> QuerySet[Character]:
        """Every character that the user may open, deleted ones included."""

    def may_edit(self, user: User, character: Character) -> bool: ...

    def limits(self, character: Character) -> Limits: ...

    def status(self, character: Character, sheet: Sheet) -> Status: ...


class SoloPolicy:
    """A character built alone is private to its owner, and needs nobody's approval."""

    def visible(self, user: User) -> QuerySet[Character]:
        return Character.objects.filter(owner=user)

    def may_edit(self, user: User, character: Character) -> bool:
        return character.owner_id == user.pk

    def limits(self, character: Character) -> Limits:
        return NO_LIMITS

    def status(self, character: Character, sheet: Sheet) -> Status:
        return Status("Ready to play", "done") if sheet.legal else Status("Draft", "todo")


@cache
def policy() -> Policy:
    chosen: Policy = import_string(settings.CHARACTER_POLICY)()
    return chosen
