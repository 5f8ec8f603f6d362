"""Asking for a check, and answering. Call each with the campaign locked."""

from collections.abc import Collection, Sequence
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet

from campaigns.activity.feed import mark_changed
from campaigns.models import Campaign, Membership, RequestedRoll, RollRequest
from campaigns.roster.board import crew_of, summaries_of
from campaigns.seats import access_to
from characters.api.services import Attempt, RefusedError, check_service

MOST_OPEN = 5


def rolls_in(campaign: Campaign) -> QuerySet[RequestedRoll]:
    """Of those who are still in its crew."""
    return RequestedRoll.objects.filter(
        request__campaign=campaign,
        character__seat__campaign=campaign,
        character__seat__is_npc=False,
        character__is_retired=False,
        character__deleted_at=None,
    ).select_related("request")


def ask(gm: Membership, attempt: Attempt, against: str, keys: Collection[str]) -> RollRequest:
    """`keys` are the ids of PCs. Nobody is asked again for a roll that still waits for them."""
    if not attempt.key:
        raise RefusedError("Choose a check first.")
    campaign, play = gm.campaign, gm.campaign.game.play
    places = [each for each in summaries_of(gm) if each.key in keys and each.is_active and not each.is_npc]
    if not (views := [view for view in crew_of(gm, places) if not view.is_gone]):
        raise RefusedError("Tick at least one player character who is in play.")
    able = {
        view.character: check
        for view in views
        for check in play.checks(view.sheet)
        if check.key == attempt.key
    }
    if not able:
        raise RefusedError("None of those characters has that check.")
    waiting, requests = rolls_in(campaign).filter(rolled=None), campaign.roll_requests
    requests.exclude(pk__in=waiting.values("request")).delete()
    asked = {"key": attempt.key, "target": attempt.target, "opposed": attempt.opposed}
    # The same question joins the open one, unless that would deny someone a second roll.
    answered = rolls_in(campaign).filter(character__in=able).exclude(rolled=None)
    request = requests.filter(**asked).exclude(pk__in=answered.values("request")).first()
    request = request or requests.create(**asked, name=next(iter(able.values())).name, against=against)
    waiting.filter(request__in=requests.filter(**asked).exclude(pk=request.pk), character__in=able).delete()
    RequestedRoll.objects.bulk_create(
        [RequestedRoll(request=request, character=each) for each in able], ignore_conflicts=True
    )
    requests.filter(pk__in=list(requests.values_list("pk", flat=True)[MOST_OPEN:])).delete()
    mark_changed(campaign)
    return request


def find(campaign: Campaign, pk: UUID) -> RequestedRoll:
    if not (requested := rolls_in(campaign).filter(pk=pk).first()):
        raise RefusedError("The GM is no longer asking for that roll.")
    return requested


def answer(
    member: Membership, requested: RequestedRoll, extras: Sequence[str] = (), typed: int | None = None
) -> None:
    """Whoever is first rolls it, and a later tap does nothing."""
    character, request = requested.character, requested.request
    access = access_to(character.seat, member.user_id, is_gm=member.is_gm)
    if not (access and access.may_play):
        raise PermissionDenied("That roll is for another player.")
    if not requested.rolled_id:
        attempt = Attempt(request.key, extras, target=request.target, opposed=request.opposed, typed=typed)
        requested.rolled = check_service.roll(character, member.user, access, requested.pk.hex, attempt)
        requested.save(update_fields=["rolled"])


def close(gm: Membership, pk: UUID) -> None:
    if gm.campaign.roll_requests.filter(pk=pk).delete()[0]:
        mark_changed(gm.campaign)
