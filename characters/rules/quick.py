"""Quick builds, as every game offers them: fill in a step, finish a draft, or make a whole character."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple

from characters.rules.base import DraftT, Rulebook
from characters.rules.dice import DiceRequest
from characters.rules.findings import Finding
from characters.rules.game import Game
from characters.rules.limits import NO_LIMITS, Limits

REASONS_SHOWN = 3
TRIES_FOR_A_NEW_NAME = 5

# Makes and records the rolls, and puts them in the draft with `Game.take_rolls`. It may decline.
Roll = Callable[[DiceRequest], None]


@dataclass(frozen=True, slots=True)
class Recipe:
    """What to make. A blank species or role is picked at random, from those allowed."""

    species: str = ""
    role: str = ""
    life_stage: str = ""  # blank is adult, or else the first allowed
    hero_points: int | None = None  # None is the game's default level
    is_npc: bool = False


class NoLegalBuildError(Exception):
    """The message says why, in words for the user."""


class RolledSet(NamedTuple):
    request: DiceRequest
    faces: list[list[int]]  # for each roll, what each die showed

    @property
    def results(self) -> list[int]:
        return [self.request.dice.total(shown) for shown in self.faces]


@dataclass(frozen=True)
class Generated(Generic[DraftT]):
    draft: DraftT
    throws: list[RolledSet]  # in order, so a free reroll follows the rolls that it replaced


class QuickBuilder(ABC, Generic[DraftT]):
    """Filling never changes the player's own choices, and keeps within the table's restrictions.

    Where those allow no legal build, it does what it can, and `repair` or the findings say the rest.
    Secret rolls are left to whoever stores the character.
    """

    def __init__(self, game: Game[DraftT]) -> None:
        self.game = game

    @abstractmethod
    def menus(self, rulebook: Rulebook) -> dict[str, dict[str, str]]:
        """For each of a recipe's species, role and life_stage that the game uses, the names by key."""

    @abstractmethod
    def role_name(self, draft: DraftT) -> str:
        """Blank when none is chosen."""

    @abstractmethod
    def fill(self, draft: DraftT, step_key: str, generator: Random, roll: Roll) -> None:
        """Fill in what is still open on one step."""

    @abstractmethod
    def finish(self, draft: DraftT, generator: Random, roll: Roll, limits: Limits = NO_LIMITS) -> None:
        """Fill in what is still open on every step. A game that knows what it filled in may move that."""

    def repair(self, draft: DraftT, limits: Limits = NO_LIMITS) -> list[str]:
        """After `finish`, make the smallest changes to the player's own choices that let it finish.

        Returns them in words, or nothing where it has changed nothing. One draft always gets one repair.
        """
        return []

    def by_the_player(self, draft: DraftT) -> AbstractContextManager[None]:
        """Wraps an edit made by hand, for a game that tells those from what it filled in."""
        return nullcontext()

    @abstractmethod
    def starting_drafts(self, rulebook: Rulebook, recipe: Recipe, generator: Random) -> Iterator[DraftT]:
        """Drafts that hold the recipe's choices, to finish in turn until one is legal.

        The recipe's keys are known ones. Yields at least one draft, or raises NoLegalBuildError.
        """

    def generate(self, rulebook: Rulebook, recipe: Recipe, generator: Random) -> Generated[DraftT]:
        """A complete, legal character. Raises NoLegalBuildError."""
        self._check(rulebook, recipe)
        errors: list[Finding] = []
        for draft in self.starting_drafts(rulebook, recipe, generator):
            made = self._finished(draft, generator)
            if not (errors := self.game.evaluate(draft).errors):
                return made
        reasons = " ".join(finding.message for finding in errors[:REASONS_SHOWN])
        raise NoLegalBuildError(f"These choices lead to no legal character. {reasons}")

    def generate_many(
        self, rulebook: Rulebook, recipe: Recipe, generator: Random, count: int
    ) -> list[Generated[DraftT]]:
        """Several, with different names as far as the name lists allow."""
        party: list[Generated[DraftT]] = []
        for _ in range(count):
            for _ in range(TRIES_FOR_A_NEW_NAME):
                made = self.generate(rulebook, recipe, generator)
                if all(made.draft.name != other.draft.name for other in party):
                    break
            party.append(made)
        return party

    def _finished(self, draft: DraftT, generator: Random) -> Generated[DraftT]:
        throws = []

        def roll(request: DiceRequest) -> None:
            throws.append(RolledSet(request, [request.dice.throw(generator) for _ in range(request.times)]))
            self.game.take_rolls(draft, request.purpose, throws[-1].results)

        self.finish(draft, generator, roll)
        return Generated(draft, throws)

    def _check(self, rulebook: Rulebook, recipe: Recipe) -> None:
        menus = self.menus(rulebook)
        for field in ("species", "role", "life_stage"):
            key, known = getattr(recipe, field), menus.get(field, {})
            if key and key not in known:
                cure = f"Choose from {', '.join(known)}." if known else f"{self.game.name} has none."
                raise NoLegalBuildError(f"There is no {field.replace('_', ' ')} “{key[:60]}”. {cure}")
        levels = self.game.hero_levels
        if recipe.hero_points is not None and recipe.hero_points not in levels.allowed:
            raise NoLegalBuildError(
                f"A hero level is from {levels.allowed[0]:,} to {levels.allowed[-1]:,} {levels.unit}."
            )
