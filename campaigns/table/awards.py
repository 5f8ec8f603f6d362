"""Handing out awards, and taking them back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from django.db import transaction

from campaigns.models import Campaign, Membership
from campaigns.review.ledgers import outside_numbers
from campaigns.table import levels
from characters.api.rules import REWARDS_REMEMBERED, Entry, PlayRefusedError
from characters.api.services import CharacterView, RefusedError, ledger_service, require_confirmation


class AwardShare(NamedTuple):
    """One character's part in an award."""

    view: CharacterView
    number: int
    entry: Entry

    @property
    def key(self) -> str:
        return f"{self.view.character.pk}.{self.number}"


Share = AwardShare | levels.LevelShare


@transaction.atomic
def give(
    gm: Membership,
    operation: str,
    recipients: Iterable[CharacterView],
    amounts: Mapping[str, int],
    reason: str,
    *,
    with_level: bool = False,
) -> None:
    """To all of them or to none."""
    gm.campaign.lock()
    award = None if with_level and not any(amounts.values()) else gm.campaign.game.play.award(amounts)
    for view in recipients:
        try:
            if award:
                ledger_service.record(view.character, gm.user, operation, lambda _view: award, reason)
            if with_level:
                levels.grant(gm, operation, view, reason)
        except (RefusedError, PlayRefusedError) as refusal:
            raise RefusedError(f"{view.character}: {refusal}") from None


def recent(campaign: Campaign, crew: Iterable[CharacterView]) -> list[Sequence[Share]]:
    """The rewards still in effect, newest first, with those that were given together in one list."""
    views = list(crew)
    batches: list[Sequence[Share]] = [*_in_ledgers(views), *levels.recent(campaign, views)]
    batches.sort(key=lambda batch: batch[0].entry.at or campaign.created_at, reverse=True)
    return batches[:REWARDS_REMEMBERED]


def _in_ledgers(crew: Iterable[CharacterView]) -> list[list[AwardShare]]:
    batches = defaultdict(list)
    for view in crew:
        progress = view.draft.progress
        numbers = {*progress.rewards, *progress.awards} - outside_numbers(view.character.seat)
        for row in view.character.ledger.filter(number__in=numbers):
            [entry] = view.character.game.entry_list.validate_python([row.content])
            batches[row.operation or row.pk].append((row.pk, AwardShare(view, row.number, entry)))
    newest_first = sorted(batches.values(), key=lambda batch: batch[0][0], reverse=True)
    return [[share for _pk, share in batch] for batch in newest_first[:REWARDS_REMEMBERED]]


@transaction.atomic
def reverse(gm: Membership, shares: Iterable[Share], confirmation: str) -> None:
    """For all of them or for none. The debts of those who have already spent theirs are said first."""
    gm.campaign.lock()
    warnings = []
    for share in shares:
        if isinstance(share, levels.LevelShare):
            warnings += levels.take_back(gm, share)
            continue
        view, number, character = share.view, share.number, share.view.character
        warnings += [f"{character}: {each}" for each in ledger_service.warnings_of_undoing(view, number)]
        ledger_service.undo(character, gm.user, f"reversal:{number}", number)
    require_confirmation(warnings, confirmation)
