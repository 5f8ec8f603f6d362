"""What waits for one person, across their campaigns."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import F, Q
from django.urls import reverse

from campaigns.models import Campaign, MemberRole, Membership, Seat, State
from campaigns.review.level_names import in_a_sentence
from campaigns.seats import with_seats
from characters.api.services import User
from characters.models import Character


class Task(NamedTuple):
    campaign: Campaign
    text: str
    verb: str
    url: str


def waiting_for(user: User) -> list[Task]:
    members = Membership.objects.filter(user=user, campaign__archived_at=None).select_related("campaign")
    runs = {member.campaign_id: member.role == MemberRole.GM for member in members}
    for_gm = Q(seat__reviewed_digest=F("head__build_digest")) | Q(seat__asked_level__isnull=False)
    characters = with_seats(
        Character.objects.filter(
            Q(owner=user) | (for_gm & Q(seat__campaign__in=[pk for pk, is_gm in runs.items() if is_gm])),
            seat__campaign__in=runs,
            seat__is_npc=False,
            deleted_at=None,
        )
    )
    tasks: list[Task] = []
    for character in characters:
        seat = character.seat
        tasks += _gm_tasks(seat) if runs[seat.campaign_id] else _player_tasks(seat)
    playing_in = {character.seat.campaign_id for character in characters}
    return tasks + [
        Task(
            member.campaign, "You have no character here yet", "Start one", member.campaign.get_absolute_url()
        )
        for member in members
        if not member.is_gm and member.campaign_id not in playing_in
    ]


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
    if not seat.needs_approval:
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
