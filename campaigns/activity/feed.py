"""The activity feed, and the versions that tell a crew board to refresh."""

import secrets
from datetime import timedelta

from django.db.models import QuerySet
from django.dispatch import Signal
from django.utils import timezone

from campaigns.models import Campaign, Event, Membership, Seat
from characters.api.rules import Change
from characters.api.services import User
from characters.models import Revision

ONE_SITTING = timedelta(minutes=30)
LATEST = 6

retracted = Signal()  # with the `event`, which is about to be deleted


def mark_changed(campaign: Campaign, *, gm_only: bool = False) -> None:
    """A new version is random, because a count would repeat itself after a backup is restored."""
    versions = ["gm_version"] if gm_only else ["gm_version", "crew_version"]
    Campaign.objects.filter(pk=campaign.pk).update(**dict.fromkeys(versions, secrets.randbits(62)))


def note_new_name(user: User) -> None:
    for campaign in Campaign.objects.filter(memberships__user=user):
        mark_changed(campaign)


def announce(campaign: Campaign, actor: User, text: str, *, gm_only: bool = False) -> None:
    campaign.events.create(actor=actor, text=text, gm_only=gm_only)
    mark_changed(campaign, gm_only=gm_only)


def tell(
    campaign: Campaign,
    actor: User,
    sentence: str,
    kind: Event.Kind,
    *,
    source: str = "",
    gm_only: bool = False,
) -> None:
    """A whole sentence, without its full stop: “The ship flew to 128, 104 in 3 days”."""
    campaign.events.create(actor=actor, text=sentence, kind=kind, source=source, gm_only=gm_only)
    mark_changed(campaign, gm_only=gm_only)


def retract(campaign: Campaign, source: str) -> bool:
    """Withdraws what was told of an act that has been undone. Returns whether anything was."""
    told = list(campaign.events.filter(source=source).exclude(source=""))
    for event in told:
        retracted.send(Event, event=event)
        event.delete()
        mark_changed(campaign, gm_only=event.gm_only)
    return bool(told)


def announce_about(seat: Seat, actor: User, text: str, *, gm_only: bool = False) -> None:
    gm_only = gm_only or seat.hidden
    seat.campaign.events.create(actor=actor, character=seat.character, text=text, gm_only=gm_only)
    mark_changed(seat.campaign, gm_only=gm_only)


def announce_by_name(seat: Seat, actor: User, text: str) -> None:
    """For players who have only the NPC's name and face too. They lose it if the NPC is hidden again."""
    seat.campaign.events.create(actor=actor, character=seat.character, text=text, is_name_only=True)
    mark_changed(seat.campaign)


def note_edit(seat: Seat, author: User, changes: list[Change]) -> None:
    """One sitting at one character is one line."""
    mark_changed(seat.campaign, gm_only=seat.hidden)
    if not changes:
        return
    event = seat.campaign.events.filter(character=seat.pk).first()
    if not (
        event and event.changes and event.actor_id == author.pk and timezone.now() - event.at < ONE_SITTING
    ):
        event = Event(campaign=seat.campaign, character=seat.character, gm_only=seat.is_npc)
    merged = {label: (was, now) for label, was, now in event.changes}
    for label, was, now in changes:
        first = merged[label][0] if label in merged else was
        merged[label] = first, now
        if first == now != was:  # it is back as it was
            del merged[label]
    event.changes = [[label, was, now] for label, (was, now) in merged.items()]
    event.actor, event.at, event.text = author, timezone.now(), f"changed {seat.character}"
    if event.changes:
        event.save()
    elif event.pk:
        event.delete()


def changes_to_description(before: Revision, after: Revision) -> list[Change]:
    """It is only said to have changed, and private notes not even that."""
    old, new = (
        {
            name: value
            for name, value in revision.profile.items()
            if name != "private_notes" and value not in ("", None)
        }
        for revision in (before, after)
    )
    return [Change("Description", "", "")] if old != new else []


def feed(member: Membership) -> QuerySet[Event]:
    events = member.campaign.events.all() if member.is_gm else seen_by_players(member.campaign)
    return events.select_related("actor", "character__head", "character__in_play", "character__seat")


def seen_by_players(campaign: Campaign) -> QuerySet[Event]:
    hidden = campaign.seats.filter(hidden=True).values("character")
    return (
        campaign.events.filter(gm_only=False)
        .exclude(character__in=hidden.filter(is_introduced=False))
        .exclude(character__in=hidden, is_name_only=False)
    )


def latest(member: Membership) -> QuerySet[Event]:
    return feed(member)[:LATEST]
