"""What the GM reads before answering a submission."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from django.core.paginator import Paginator

from campaigns.models import Review, Seat
from campaigns.review import dice, ledgers
from campaigns.review.hero_levels import CatchUp, catch_up
from characters.api.rules import Comparison, Consequence, Entry, Finding, consequences
from characters.api.services import CharacterView, compare
from characters.models import Character, Roll

ROLLS_AT_ONCE = 10


class RollLine(NamedTuple):
    roll: Roll
    in_use: bool = False
    reroll_number: int = 0
    made_elsewhere: bool = False
    other_draft: str = ""
    settled: bool = False


@dataclass
class ReviewReport:
    seat: Seat
    view: CharacterView

    @property
    def claimed_points(self) -> int:
        return self.seat.campaign.game.hero_points(self.view.draft)

    @cached_property
    def catch_up(self) -> CatchUp | None:
        return catch_up(self.seat)

    @cached_property
    def off_catalogue(self) -> list[str]:
        """After an approval, only what is new."""
        game = self.seat.campaign.game
        known = game.off_catalogue(self._approved.draft) if self._approved else []
        return [line for line in game.off_catalogue(self.view.draft) if line not in known]

    @cached_property
    def for_consent(self) -> list[Finding]:
        """An approval has settled those that its build had too."""
        settled = {finding.message for finding in self._approved.sheet.advice} if self._approved else set()
        return [each for each in self.view.sheet.advice if each.needs_consent and each.message not in settled]

    @property
    def plain_advice(self) -> list[Finding]:
        return [each for each in self.view.sheet.advice if each not in self.for_consent]

    @cached_property
    def outside_play(self) -> list[Entry]:
        return ledgers.outside_play(self.seat, self.view.draft.ledger)

    @cached_property
    def play_effects(self) -> Comparison:
        """From the build as it was created to the sheet."""
        return compare(replace(self.view, ledger_length=0), self.view)

    @cached_property
    def comparison(self) -> Comparison | None:
        return compare(self._baseline, self.view) if self._baseline else None

    @cached_property
    def changes(self) -> list[Consequence]:
        if not self._baseline:
            return []
        return consequences(self.seat.campaign.game, self._baseline.draft, self.view.draft)

    @property
    def baseline(self) -> Review | None:
        """The answer whose build the GM has already read: the approval, or else the latest of any kind."""
        return self.seat.approval or next(iter(self.earlier_reviews), None)

    @cached_property
    def _baseline(self) -> CharacterView | None:
        return replace(self.view, revision=self.baseline.revision) if self.baseline else None

    @cached_property
    def rolls(self) -> list[RollLine]:
        """The player's every roll in this campaign, and the character's from before it came in."""
        seat, game, draft = self.seat, self.seat.campaign.game, self.view.draft
        in_use = [
            dice.throw_behind(seat, each.purpose, game.rolls(draft, each.purpose))
            for each in game.dice(draft)
        ]
        others = {throw.roll.character_id for throw in seat.throws} - {seat.pk}
        names = _last_names(seat, others)
        lines = [
            RollLine(
                throw.roll,
                throw in in_use,
                throw.reroll_number,
                throw.made_elsewhere,
                names.get(throw.roll.character_id, ""),
                throw.settled and not (throw in in_use and not seat.approval),
            )
            for throw in seat.throws
        ]
        outside = seat.character.rolls.filter(secret=False).exclude(pk__in=[line.roll.pk for line in lines])
        lines += [RollLine(roll, made_elsewhere=True, settled=bool(seat.approval)) for roll in outside]
        return sorted(lines, key=lambda line: line.roll.pk)

    @property
    def concerns_dice(self) -> bool:
        return bool(self.rolls or self.seat.campaign.game.dice(self.view.draft))

    @property
    def new_rolls(self) -> list[RollLine]:
        return [line for line in self.rolls if not line.settled]

    @cached_property
    def rolls_in_view(self) -> list[RollLine]:
        """The latest of the new rolls, and any other that the build uses."""
        return [
            line for age, line in enumerate(reversed(self.new_rolls)) if age < ROLLS_AT_ONCE or line.in_use
        ][::-1]

    @cached_property
    def folded_rolls(self) -> "Paginator[RollLine]":
        """The rest, newest first. Its pages are folds, since a link would lose the reasons typed so far."""
        rest = [line for line in reversed(self.rolls) if line not in self.rolls_in_view]
        return Paginator(rest, 2 * ROLLS_AT_ONCE, allow_empty_first_page=False)

    @property
    def dice_tally(self) -> dict[str, int]:
        """What a GM looks for in the new rolls, so that a fold hides none of it."""
        lines = self.new_rolls
        return {
            "New rolls": len(lines),
            "Rerolls": sum(bool(line.reroll_number) for line in lines),
            "Table dice": sum(
                line.made_elsewhere or line.roll.source != Roll.Source.SERVER for line in lines
            ),
            "For other drafts": sum(bool(line.other_draft) for line in lines),
        }

    @cached_property
    def earlier_reviews(self) -> list[Review]:
        reviews = self.seat.campaign.reviews.filter(revision__character=self.seat.character).exclude(
            decided_at=None
        )
        return list(reviews.select_related("revision", "decided_by")[:10])

    @cached_property
    def _approved(self) -> CharacterView | None:
        approval = self.seat.approval
        return (
            CharacterView.of(self.seat.character, self.view.access, approval.revision) if approval else None
        )


def _last_names(seat: Seat, character_ids: set[UUID]) -> dict[UUID, str]:
    """A draft that has left the campaign is no longer the GM's to see, even by name."""
    seated = Character.objects.filter(pk__in=character_ids, seat__campaign=seat.campaign).select_related(
        "head"
    )
    names = {each.pk: f"{each}{', deleted' if each.deleted_at else ''}" for each in seated}
    return dict.fromkeys(character_ids, "a draft since taken out") | names
