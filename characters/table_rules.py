"""What a character's table grants and asks of it. CHARACTER_TABLE_RULES names the rules in use."""

from functools import cache
from typing import Literal, NamedTuple

from django.conf import settings
from django.db.models import QuerySet
from django.utils.module_loading import import_string

from characters.models import Character, Revision, Roll
from characters.rules.base import Draft, Sheet
from characters.rules.limits import NO_LIMITS, Limits
from characters.users import User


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


class TableRules:
    """A character built alone has no limits, and needs nobody's approval."""

    def limits(self, character: Character, draft: Draft, revision: Revision | None = None) -> Limits:
        """For a stored revision, or else for a draft of the working one."""
        return NO_LIMITS

    def status(self, character: Character, sheet: Sheet) -> Status:
        return status_alone(sheet)

    def rolls(self, character: Character) -> QuerySet[Roll]:
        """The recorded dice that the character may build on."""
        return character.rolls.all()

    def dice_allowance(self, character: Character, user: User) -> DiceAllowance:
        return DiceAllowance()

    def may_type_rolls(self, character: Character, user: User) -> bool:
        """Whether dice thrown at the table count in play."""
        return True

    def may_rebuild(self, character: Character, user: User) -> bool:
        """Whether someone who may edit the character may change its build too."""
        return True

    def crew_strengths(self, character: Character) -> list[int]:
        """The best of the character's crewmates in each of the game's strengths. Empty without a crew."""
        return []

    def crew_roles(self, character: Character) -> dict[str, list[str]] | None:
        """By the name of a role, the crewmates who fill it. None for a character in no crew."""
        return None

    def version(self, character: Character, user: User) -> str:
        """Changes whenever the table's panels would, for this reader."""
        return ""

    def tabs(self, character: Character) -> dict[str, str]:
        """By title, the addresses of the tabs that the table adds for whoever plays the character."""
        return {}

    def panel(self, place: str, character: Character) -> str:
        """The template, if any, that the table adds at a named place on the character's pages."""
        return {"news": "characters/play/_died.html", "remedy": "characters/play/_own_remedy.html"}.get(
            place, ""
        )


@cache
def table_rules() -> TableRules:
    chosen: TableRules = import_string(settings.CHARACTER_TABLE_RULES)()
    return chosen
