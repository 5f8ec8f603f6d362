"""What waits for one person, across their campaigns."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import F, Prefetch, Q, prefetch_related_objects
from django.urls import reverse

from campaigns.fights.lineup import Lineup
from campaigns.models import (
    Campaign,
    Combatant,
    LogEntry,
    MemberRole,
    Membership,
    Readership,
    RequestedRoll,
    Seat,
    State,
)
from campaigns.review.hero_levels import calls_for_rebuild
from campaigns.review.level_names import in_a_sentence
from campaigns.seats import with_seats
from characters.api.rules import name_order
from characters.api.services import OWNER_ACCESS, CharacterView, User
from characters.models import Character


class Task(NamedTuple):
    campaign: Campaign
    text: str
    verb: str
    url: str
    is_post: bool = False


def waiting_for(user: User) -> list[Task]:
    members = Membership.objects.filter(user=user, campaign__archived_at=None).select_related("campaign")
    runs = {member.campaign_id: member.role == MemberRole.GM for member in members}
    for_gm = Q(seat__reviewed_digest=F("head__build_digest")) | Q(seat__asked_level__isnull=False)
    played = Q(owner=user) | Q(seat__borrower=user)
    characters = with_seats(
        Character.objects.filter(
            played | (for_gm & Q(seat__campaign__in=[pk for pk, is_gm in runs.items() if is_gm])),
            seat__campaign__in=runs,
            seat__is_npc=False,
            deleted_at=None,
        )
    )
    prefetch_related_objects(list(characters), _unanswered(), _fighting())
    tasks: list[Task] = []
    for character in sorted(characters, key=name_order):
        seat = character.seat
        if runs[seat.campaign_id]:
            tasks += _gm_tasks(seat)
        elif character.owner_id == user.pk:
            tasks += _player_tasks(seat)
        if character.owner_id == user.pk:
            tasks += news_of(seat, user)
        elif seat.borrower_id == user.pk and not _is_gone(character):
            tasks += [*_turn_tasks(seat), *_roll_tasks(seat)]
    tasks += _recap_tasks(user)
    playing_in = {character.seat.campaign_id for character in characters if character.owner_id == user.pk}
    return tasks + [
        Task(
            member.campaign, "You have no character here yet", "Start one", member.campaign.get_absolute_url()
        )
        for member in members
        if not member.is_gm and member.campaign_id not in playing_in
    ]


def _recap_tasks(user: User) -> list[Task]:
    """The unread recaps of evenings that ended since they joined."""
    unread = LogEntry.objects.filter(
        evening__isnull=False,
        readership=Readership.ALL,
        deleted_at=None,
        campaign__archived_at=None,
        campaign__memberships__user=user,
        campaign__memberships__joined_at__lte=F("dated"),
    ).exclude(read_by__user=user)
    return [
        Task(each.campaign, f"New recap: {each}", "Read", each.get_absolute_url())
        for each in unread.select_related("campaign").defer("text").reverse()
    ]


def news_of(seat: Seat, user: User, *, on_play: bool = False) -> Iterator[Task]:
    """What shows on a PC's own pages too, to someone who may change it. Only its death concerns a GM."""
    character = seat.character
    if not seat.is_crew or character.is_retired:
        return
    if _is_gone(character):
        url = reverse("campaigns:retire", args=[seat.pk])
        yield Task(seat.campaign, f"{character} has died", "Retire", url, is_post=True)
    elif character.owner_id == user.pk:
        if not on_play:  # which has the buttons themselves
            yield from _turn_tasks(seat)
            yield from _roll_tasks(seat)
        if seat.level_answer:
            yield _level_task(seat)
        if character.ledger_length and (unspent := _unspent(character)):
            step = character.game.play.spending_step
            url = character.step_url(step) if step else reverse("characters:advance", args=[seat.pk])
            yield Task(seat.campaign, f"{character} has {unspent} to spend", "Spend", url)


def _fighting() -> Prefetch:  # type: ignore[type-arg]
    rows = Combatant.objects.filter(fight__ended_at=None, fight__campaign=F("character__seat__campaign"))
    return Prefetch("combatants", rows.select_related("fight__campaign"))


def _turn_tasks(seat: Seat) -> Iterator[Task]:
    prefetch_related_objects([seat.character], _fighting())
    for row in seat.character.combatants.all():
        if Lineup(row.fight).crews_turn.place == row.place and not row.has_left:
            url = reverse("characters:play", args=[seat.pk])
            yield Task(seat.campaign, f"It is the turn of {seat}", "Act", url)


def _unanswered() -> Prefetch:  # type: ignore[type-arg]
    rolls = RequestedRoll.objects.filter(rolled=None, request__campaign=F("character__seat__campaign"))
    return Prefetch("requested_rolls", rolls.select_related("request").order_by("request__asked_at"))


def _roll_tasks(seat: Seat) -> Iterator[Task]:
    character = seat.character
    prefetch_related_objects([character], _unanswered())
    if not (rolls := character.requested_rolls.all()):
        return
    checks = character.game.play.checks(CharacterView.in_play(character, OWNER_ACCESS).sheet)
    keys = {check.key for check in checks}  # a rebuild may have taken one away
    if names := " and ".join(dict.fromkeys(each.request.name for each in rolls if each.request.key in keys)):
        url = reverse("characters:play", args=[seat.pk])
        yield Task(seat.campaign, f"The GM asks {character} to roll {names}", "Roll", url)


def _level_task(seat: Seat) -> Task:
    text, verb = f"The GM {seat.level_answer}", "OK"
    if calls_for_rebuild(seat):
        if seat.creation_closed:
            text += ". To use it, ask them to reopen creation"
        else:
            verb = "Use it" if seat.is_level_new else f"Use {seat.hero_level.name}"
    return Task(seat.campaign, text, verb, reverse("campaigns:take-answer", args=[seat.pk]), is_post=True)


def _is_gone(character: Character) -> bool:
    return bool(character.ledger_length) and CharacterView.in_play(character, OWNER_ACCESS).is_gone


def _unspent(character: Character) -> str:
    play = character.game.play
    # What is spent in the builder is spent, although the GM has yet to approve it.
    view = (CharacterView.of if play.spending_step else CharacterView.in_play)(character, OWNER_ACCESS)
    left = {key: figure.value for key, figure in play.unspent(view.draft, view.sheet).items()}
    kinds = [kind for kind in play.award_kinds if kind.key in play.to_spend and left[kind.key] > 0]
    return " and ".join(kind.in_words(left[kind.key]) for kind in kinds)


def _gm_tasks(seat: Seat) -> Iterator[Task]:
    character = seat.character
    if seat.needs_approval and seat.state == State.SUBMITTED:
        url = reverse("campaigns:review", args=[seat.pk])
        yield Task(seat.campaign, f"{character} is waiting for your review", "Review", url)
    if seat.asked_level:
        text = f"{character.owner} asks for {in_a_sentence(seat.asked_level)} for {character}"
        yield Task(seat.campaign, text, "Answer", reverse("campaigns:hero-level", args=[seat.pk]))


def _player_tasks(seat: Seat) -> Iterator[Task]:
    character = seat.character
    if not seat.needs_approval or _is_gone(character):
        return
    if seat.review and seat.state == State.RETURNED:
        yield Task(
            seat.campaign,
            f"The GM asks for changes to {character}",
            "See why",
            character.step_url(seat.review.step),
        )
    elif seat.state == State.DRAFT:
        text = f"{character} has changes to submit" if seat.approval else f"{character} is not submitted yet"
        yield Task(seat.campaign, text, "Open", character.get_absolute_url())
