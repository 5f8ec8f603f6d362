"""What a policy is told of a character's writes, each inside the write's transaction."""

from characters.http import User
from characters.models import Character, Revision, Roll, RolledCheck
from characters.rules.base import Draft


class Hooks:
    """These do nothing, as suits a character built alone."""

    def lock(self, character: Character) -> None:
        """Called first, so that locks are always taken in one order."""

    def on_creation(self, character: Character, author: User) -> None:
        """It has its first revision."""

    def on_copy(self, original: Character, copy: Character) -> None:
        """The copy has no revision yet."""

    def on_edit(self, character: Character, author: User, before: Revision, after: Draft) -> None:
        """Its working revision has changed, or it has a later one. `after` may not be changed or kept."""

    def on_touch(self, character: Character) -> None:
        """Something else about it has changed."""

    def on_deletion(self, character: Character, author: User) -> None:
        """Also when it is brought back."""

    def on_play(self, character: Character, author: User, played: Draft) -> None:
        """The last entry of the draft's ledger is new."""

    def on_rolls(self, character: Character, rolls: list[Roll]) -> None:
        """Dice for the build, just stored."""

    def on_check(self, character: Character, check: RolledCheck) -> None:
        """A check rolled in play, just stored."""
