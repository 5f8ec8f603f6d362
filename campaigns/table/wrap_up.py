"""What the checks in the roll log may have earned, for a GM to confirm or pass over."""

from collections.abc import Collection
from functools import partial
from itertools import islice

from django.db import transaction

from campaigns.models import Membership
from campaigns.roster.board import active_crew_of
from characters.character_view import Reading
from characters.models import RolledCheck
from characters.rules.ledger import Entry, PlayRefusedError
from characters.services import ledger as ledger_service

MOST_AT_ONCE = 200
REASON = "Wrap-up"  # the same for every check, so that it tells nothing of a secret one

Draft = dict[RolledCheck, Reading]


def draft(gm: Membership) -> Draft:
    """The PCs' checks that await an answer, oldest first. An opposed check has no target of the GM's."""
    crew = {each.character.pk: each for each in active_crew_of(gm) if each.character.seat.is_crew}
    checks = RolledCheck.objects.filter(
        logged__campaign=gm.campaign,
        logged__wrapped_up=False,
        character__in=crew,
        success=True,
        opposed=False,
    )
    pairs = (
        (check, crew[check.character_id]) for check in checks.order_by("rolled_at") if check.character_id
    )
    return dict(
        islice(((check, reading) for check, reading in pairs if _earned(check, reading)), MOST_AT_ONCE)
    )


@transaction.atomic
def settle(gm: Membership, confirmed: Collection[str], passed_over: Collection[str]) -> tuple[int, list[str]]:
    """Takes the checks' ids. Returns how many were granted, and why any other could not be."""
    gm.campaign.lock()
    granted, refusals = 0, []
    for check, reading in draft(gm).items():
        if str(check.pk) in confirmed:
            try:
                ledger_service.record(reading.character, gm.user, "", partial(_entry, check), REASON)
                granted += 1
            except PlayRefusedError as refusal:
                refusals.append(f"{reading.character}: {refusal}")
        elif str(check.pk) not in passed_over:
            continue
        gm.campaign.log.filter(rolled=check).update(wrapped_up=True)
    return granted, refusals


def _earned(check: RolledCheck, reading: Reading) -> Entry | None:
    return reading.character.game.play.practice(reading.sheet, check.key, check.margin or 0)


def _entry(check: RolledCheck, reading: Reading) -> Entry:
    if not (entry := _earned(check, reading)):
        raise PlayRefusedError(f"{check.name} can rise no further.")
    return entry
