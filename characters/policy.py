"""What surrounds a character: who may see it, and within what limits. CHARACTER_POLICY names the policy."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import Literal, NamedTuple, Protocol

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.utils.module_loading import import_string

from characters.hooks import Hooks
from characters.http import User
from characters.models import Character, Revision, Roll, RolledCheck
from characters.rules.base import Draft, Sheet
from characters.rules.limits import NO_LIMITS, Limits


class Audience(IntEnum):
    """Each sees all that the ones before it see."""

    PUBLIC = 0  # whoever holds a read-only link
    CREW = 1
    OWNER = 2
    GM = 3


@dataclass(frozen=True, slots=True)
class Access:
    audience: Audience
    may_edit: bool = False
    may_dispose: bool = False  # delete it, or publish a link to it
    is_referee: bool = False  # hands out awards: a GM, or the owner of a character that has none
    why_frozen: str = ""  # for someone who could otherwise edit

    @property
    def is_insider(self) -> bool:
        """Sees drafts, history and private notes."""
        return self.audience >= Audience.OWNER

    @property
    def is_gm(self) -> bool:
        return self.audience is Audience.GM

    def require_edit(self) -> None:
        if not self.may_edit:
            raise PermissionDenied(self.why_frozen)


OWNER_ACCESS = Access(Audience.OWNER, may_edit=True, may_dispose=True, is_referee=True)
LINK_ACCESS = Access(Audience.PUBLIC)


class Status(NamedTuple):
    label: str
    tone: Literal["done", "todo", "waiting", "bad", "plain"]
    facts: tuple[tuple[str, str], ...] = ()  # lines for the head of the printed sheet


def status_alone(sheet: Sheet) -> Status:
    """Of a character that needs nobody's approval."""
    return Status("Ready to play", "done") if sheet.legal else Status("Draft", "todo")


class DiceAllowance(NamedTuple):
    table_dice: bool = True
    rerolls_left: int | None = None

    @property
    def may_reroll(self) -> bool:
        return self.rerolls_left != 0


class Policy(Protocol):
    hooks: Hooks

    def characters(self) -> QuerySet[Character]:
        """All characters, fetched with whatever the other methods read."""

    def own(self, user: User) -> QuerySet[Character]:
        """Those on the user's home page, deleted ones included."""

    def access(self, user: User, character: Character) -> Access | None: ...

    def limits(self, character: Character, draft: Draft, revision: Revision | None = None) -> Limits:
        """For a stored revision, or else for a draft of the working one."""

    def status(self, character: Character, sheet: Sheet) -> Status: ...

    def rolls(self, character: Character) -> QuerySet[Roll]:
        """The recorded dice that the character may build on."""

    def dice_allowance(self, character: Character, user: User) -> DiceAllowance: ...

    def may_rebuild(self, character: Character, user: User) -> bool:
        """Whether someone who may edit the character may change its build too."""

    def crew_strengths(self, character: Character) -> list[int]:
        """The best of the character's crewmates in each of the game's strengths. Empty without a crew."""

    def panel(self, place: str, character: Character) -> str:
        """The template, if any, that the policy adds at a named place on the character's pages."""

    def checks(self, character: Character, user: User) -> QuerySet[RolledCheck]:
        """The roll log of the character's table, as far as the user may see it, newest first."""

    def is_concealed(self, check: RolledCheck) -> bool:
        """Whether anyone at its table is kept from seeing it."""


class SoloPolicy:
    """A character built alone is private to its owner, and needs nobody's approval."""

    hooks = Hooks()

    def characters(self) -> QuerySet[Character]:
        return Character.objects.select_related("head", "in_play", "owner")

    def own(self, user: User) -> QuerySet[Character]:
        return self.characters().filter(owner=user)

    def access(self, user: User, character: Character) -> Access | None:
        return OWNER_ACCESS if character.owner_id == user.pk else None

    def limits(self, character: Character, draft: Draft, revision: Revision | None = None) -> Limits:
        return NO_LIMITS

    def status(self, character: Character, sheet: Sheet) -> Status:
        return status_alone(sheet)

    def rolls(self, character: Character) -> QuerySet[Roll]:
        return character.rolls.all()

    def dice_allowance(self, character: Character, user: User) -> DiceAllowance:
        return DiceAllowance()

    def may_rebuild(self, character: Character, user: User) -> bool:
        return True

    def crew_strengths(self, character: Character) -> list[int]:
        return []

    def panel(self, place: str, character: Character) -> str:
        return ""

    def checks(self, character: Character, user: User) -> QuerySet[RolledCheck]:
        return character.checks.filter(Q(secret=False) | Q(rolled_by=user))

    def is_concealed(self, check: RolledCheck) -> bool:
        return check.secret


@cache
def policy() -> Policy:
    chosen: Policy = import_string(settings.CHARACTER_POLICY)()
    return chosen
