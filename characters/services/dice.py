"""The dice of a build. They are recorded outside its revisions, so nothing undoes a roll."""

from collections.abc import Sequence
from functools import cached_property
from random import SystemRandom

from django.db.models import QuerySet

from characters import signals
from characters.models import Character, Roll
from characters.rules.base import Draft
from characters.rules.dice import DiceRequest
from characters.rules.quick import RolledSet
from characters.table_rules import table_rules
from characters.users import User


class BuildDice:
    """The part of an `Edit` that rolls."""

    def __init__(self, character: Character, author: User) -> None:
        self.character, self.author, self.game = character, author, character.game

    @cached_property
    def draft(self) -> Draft:
        return self.character.draft()

    def roll(self, request: DiceRequest) -> None:
        generator = SystemRandom()
        throw = RolledSet(request, [request.dice.throw(generator) for _ in range(request.times)])
        self.record_throws([throw])
        if not request.secret:
            self.game.take_rolls(self.draft, request.purpose, throw.results)

    def roll_secret_dice(self, draft: Draft) -> None:
        for request in self.game.dice(draft):
            is_missing = request.secret and not self.game.rolls(draft, request.purpose)
            if is_missing and not rolls_for(self.character, request).exists():
                self.roll(request)

    def record_throws(self, throws: Sequence[RolledSet]) -> None:
        self._record(
            [self._new_roll(each.request, each.results, Roll.Source.SERVER, each.faces) for each in throws]
        )

    def enter_table_dice(self, request: DiceRequest, results: list[int]) -> None:
        self._record([self._new_roll(request, results, Roll.Source.TABLE)])
        self.game.take_rolls(self.draft, request.purpose, results)

    def record_rolls_in_build(self, source: Roll.Source) -> None:
        for request in self.game.dice(self.draft):
            if results := self.game.rolls(self.draft, request.purpose):
                self._record([self._new_roll(request, results, source)])

    def copy_rolls_set_aside(self, original: Character) -> None:
        """Dice of another species or method come back with the stash, and must then be on record."""
        in_use = set(self.character.rolls.values_list("purpose", "expression"))
        latest = {(each.purpose, each.expression): each for each in original.rolls.filter(secret=False)}
        copied = {"character": self.character, "source": Roll.Source.COPIED, "rolled_by": self.author}
        self._record(
            [
                Roll(
                    purpose=each.purpose,
                    label=each.label,
                    expression=each.expression,
                    results=each.results,
                    **copied,
                )
                for key, each in latest.items()
                if key not in in_use
            ]
        )

    def _take_rolls_on_record(self) -> None:
        """Dice once rolled come back by themselves, so no change of mind or restore is a fresh roll."""
        for request in self.game.dice(self.draft):
            if request.secret or self.game.rolls(self.draft, request.purpose):
                continue
            if record := rolls_for(self.character, request).last():
                self.game.take_rolls(self.draft, request.purpose, record.results)

    def _record(self, rolls: list[Roll]) -> None:
        signals.post_roll.send(Character, character=self.character, rolls=Roll.objects.bulk_create(rolls))

    def _new_roll(
        self,
        request: DiceRequest,
        results: list[int],
        source: Roll.Source,
        faces: list[list[int]] | None = None,
    ) -> Roll:
        latest = rolls_for(self.character, request).last() if request.free_reroll else None
        return Roll(
            character=self.character,
            purpose=request.purpose,
            label=request.label,
            expression=request.dice.expression,
            results=results,
            faces=faces or [],
            source=source,
            secret=request.secret,
            free=is_free_reroll(request, self.game.rolls(self.draft, request.purpose), latest),
            rolled_by=self.author,
        )


def rolls_for(character: Character, request: DiceRequest) -> QuerySet[Roll]:
    return table_rules().rolls(character).filter(purpose=request.purpose, expression=request.dice.expression)


def is_free_reroll(request: DiceRequest, in_use: list[int], latest: Roll | None) -> bool:
    """Only the latest rolls earn one, or restoring a hopeless set would earn them without end."""
    return request.free_reroll and latest is not None and latest.results == in_use
