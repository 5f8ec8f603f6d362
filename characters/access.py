"""Who may see and change a character. CHARACTER_POLICY names the policy in use."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.utils.module_loading import import_string

from characters.models import Character, RolledCheck
from characters.users import User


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
    is_borrowed: bool = False  # its player has lent it, for play only
    why_frozen: str = ""  # for someone who could otherwise edit

    @property
    def is_insider(self) -> bool:
        """Sees drafts, history and private notes."""
        return self.audience >= Audience.OWNER

    @property
    def may_play(self) -> bool:
        return self.may_edit or self.is_borrowed

    @property
    def is_gm(self) -> bool:
        return self.audience is Audience.GM

    def require_edit(self) -> None:
        if not self.may_edit:
            raise PermissionDenied(self.why_frozen)


OWNER_ACCESS = Access(Audience.OWNER, may_edit=True, may_dispose=True, is_referee=True)
# For an entry that the table's rules let someone make in another's ledger, such as the damage of a hit.
TABLE_ACCESS = Access(Audience.CREW, may_edit=True)
LINK_ACCESS = Access(Audience.PUBLIC)


class AccessPolicy:
    """A character built alone is private to its owner."""

    def characters(self) -> QuerySet[Character]:
        """All characters, fetched with whatever this policy and the table's rules read."""
        return Character.objects.select_related("head", "in_play", "owner")

    def own(self, user: User) -> QuerySet[Character]:
        """Those on the user's home page, deleted ones included."""
        return self.characters().filter(owner=user)

    def access(self, user: User, character: Character) -> Access | None:
        return OWNER_ACCESS if character.owner_id == user.pk else None

    def checks(self, character: Character, user: User) -> QuerySet[RolledCheck]:
        """The roll log of the character's table, as far as the user may see it, newest first."""
        return character.checks.filter(Q(secret=False) | Q(rolled_by=user))

    def is_concealed(self, check: RolledCheck) -> bool:
        """Whether anyone at its table is kept from seeing it."""
        return check.secret


@cache
def access_policy() -> AccessPolicy:
    chosen: AccessPolicy = import_string(settings.CHARACTER_POLICY)()
    return chosen
