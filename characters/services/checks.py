"""Rolling a check on the server."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import SystemRandom
from typing import Any

from characters import signals
from characters.access import Access, access_policy
from characters.character_view import CharacterView
from characters.models import Character, RolledCheck
from characters.rules.dice import Dice
from characters.rules.plain_dice import PlainDice
from characters.rules.play import Check, Play, in_percent
from characters.services.errors import RefusedError
from characters.services.revisions import editing
from characters.table_rules import table_rules
from characters.users import User

NO_TABLE_DICE = "This campaign rolls all its dice in the app."


@dataclass(frozen=True)
class Attempt:
    key: str
    extras: Sequence[str] = ()
    situation: int = 0
    target: int | None = None  # a DC, or in an opposed check what the other side rolled
    opposed: bool = False
    secret: bool = False
    rival: RolledCheck | None = None  # the roll that set the target
    typed: int | None = None  # what dice at the table showed
    check: Check | None = None  # one that the table has worked out, in place of the sheet's own


def throw(dice: Dice, typed: int | None = None) -> list[int]:
    """What the dice show. Of dice thrown at the table, only their sum is `typed`."""
    if typed is None:
        return dice.throw(SystemRandom())
    if typed + dice.bonus not in dice.totals:
        raise RefusedError(f"Type what the dice show, with no bonus: {replace(dice, bonus=0).span}.")
    return [typed]


def roll(character: Character, user: User, access: Access, operation: str, attempt: Attempt) -> RolledCheck:
    """An `operation` that is sent twice gets the first roll again."""
    play, operation = character.game.play, f"{user.pk}:{operation}"
    with editing(character, user):
        if rolled := RolledCheck.objects.filter(operation=operation).first():
            return rolled
        checks = play.checks(CharacterView.in_play(character, access).sheet)
        if not (check := attempt.check or next((each for each in checks if each.key == attempt.key), None)):
            raise RefusedError(f"{character} has no such check.")
        _check_may_type(character, user, attempt.typed)
        bonus, faces = check.with_extras(attempt.extras, attempt.situation), throw(check.dice, attempt.typed)
        result = play.resolve(check.dice.total(faces), bonus.value, attempt.target, opposed=attempt.opposed)
        rolled = character.checks.create(
            rolled_by=user,
            operation=operation,
            # The log shows the target and the margin, which would give a concealed rival's total away.
            secret=attempt.secret or bool(attempt.rival and access_policy().is_concealed(attempt.rival)),
            key=check.key,
            name=check.name,
            dice=check.dice.expression,
            faces=faces,
            is_typed=attempt.typed is not None,
            terms=bonus.terms,
            target=attempt.target,
            opposed=attempt.opposed,
            outcome=play.verdict(result, opposed=attempt.opposed),
            **result._asdict(),
        )
        signals.post_check.send(Character, character=character, check=rolled)
        return rolled


def plain_roll(dice: PlainDice, typed: int | None) -> RolledCheck:
    """Not yet saved, nor anyone's."""
    faces = dice.throw(SystemRandom()) if typed is None else throw(dice.summed, typed)
    return RolledCheck(
        name=str(dice),
        dice=dice.summed.expression,
        faces=faces,
        is_typed=typed is not None,
        terms=[("Modifier", dice.bonus)] if dice.bonus else [],
        total=sum(faces) + dice.bonus,
    )


def roll_plain(
    character: Character, user: User, operation: str, dice: PlainDice, typed: int | None, *, secret: bool
) -> RolledCheck:
    """An `operation` that is sent twice gets the first roll again."""
    operation = f"{user.pk}:{operation}"
    with editing(character, user):
        if rolled := RolledCheck.objects.filter(operation=operation).first():
            return rolled
        _check_may_type(character, user, typed)
        rolled = plain_roll(dice, typed)
        rolled.character, rolled.rolled_by = character, user
        rolled.operation, rolled.secret = operation, secret
        rolled.save()
        signals.post_check.send(Character, character=character, check=rolled)
        return rolled


def _check_may_type(character: Character, user: User, typed: int | None) -> None:
    if typed is not None and not table_rules().may_type_rolls(character, user):
        raise RefusedError(NO_TABLE_DICE)


def chance_in_words(play: Play[Any, Any], check: Check, attempt: Attempt) -> str:
    """Such as “42%”."""
    if attempt.target is None and play.target_name:
        return ""
    bonus = check.with_extras(attempt.extras, attempt.situation)
    return in_percent(play.chance(check.dice, bonus.value, attempt.target, opposed=attempt.opposed))
