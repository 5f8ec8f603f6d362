"""What the checks in the roll log may have earned, for a GM to confirm or pass over."""

from collections.abc import Collection
from functools import partial
from itertools import islice

from django.db import transaction

from campaigns.models import Membership
from campaigns.roster.board import active_crew_of
from characters.api.rules import Entry, PlayRefusedError
from characters.api.services import CharacterView, ledger_service
from characters.models import RolledCheck

MOST_AT_ONCE = 200
REASON = "Skill improvement"  # the same for every check, so that it tells nothing of a secret one

Draft = dict[RolledCheck, CharacterView]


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
    return dict(islice(((check, view) for check, view in pairs if _earned(check, view)), MOST_AT_ONCE))


@transaction.atomic
def settle(gm: Membership, confirmed: Collection[str], passed_over: Collection[str]) -> tuple[int, list[str]]:
    """Takes the checks' ids. Returns how many were granted, and why any other could not be."""
    gm.campaign.lock()
    granted, refusals = 0, []
    for check, view in draft(gm).items():
        if str(check.pk) in confirmed:
            try:
                ledger_service.record(view.character, gm.user, "", partial(_entry, check), REASON)
                granted += 1
            except PlayRefusedError as refusal:
                refusals.append(f"{view.character}: {refusal}")
        elif str(check.pk) not in passed_over:
            continue
        gm.campaign.log.filter(rolled=check).update(wrapped_up=True)
    return granted, refusals


def _earned(check: RolledCheck, view: CharacterView) -> Entry | None:
    return view.character.game.play.practice(view.sheet, check.key, check.margin or 0)


def _entry(check: RolledCheck, view: CharacterView) -> Entry:
    if not (entry := _earned(check, view)):
        raise PlayRefusedError(f"{check.name} can rise no further.")
    return entry
