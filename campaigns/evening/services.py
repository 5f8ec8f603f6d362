"""Drafting an evening's recap, and publishing it."""

from datetime import UTC, date, datetime

from django.db import transaction
from django.db.models import Max, Q, QuerySet
from django.utils import timezone

from campaigns.evening import story, wording
from campaigns.log import services as log
from campaigns.models import Campaign, EntryKind, Evening, Event, Membership, Readership, Ship
from characters.api.services import RefusedError

PUBLISHED = Q(ended_at__isnull=False) | Q(entry__readership=Readership.ALL)
THE_BEGINNING = datetime(2000, 1, 1, tzinfo=UTC)


def _kept(campaign: Campaign) -> QuerySet[Evening]:
    return campaign.evenings.filter(entry__deleted_at=None)


def unpublished(gm: Membership) -> Evening | None:
    """The GMs share it, unless its author has made it a private draft."""
    private = Q(entry__readership=Readership.AUTHOR) & ~Q(entry__author=gm.user_id)
    return _kept(gm.campaign).exclude(PUBLISHED).exclude(private).select_related("entry").last()


def began(campaign: Campaign) -> datetime:
    """When the last published recap stopped."""
    return _kept(campaign).filter(PUBLISHED).aggregate(at=Max("until"))["at"] or THE_BEGINNING


def last_rewarded(campaign: Campaign) -> datetime:
    return _kept(campaign).aggregate(at=Max("ended_at"))["at"] or THE_BEGINNING


def telling_of(event: Event) -> Evening | None:
    """The published evening in which it happened."""
    end = "ended_at" if event.kind == Event.Kind.REWARD else "until"
    evenings = _kept(event.campaign).filter(PUBLISHED, **{f"{end}__gte": event.at})
    return evenings.select_related("entry").order_by(end).first()


def rewards(campaign: Campaign) -> list[str]:
    """Those that no recap lists yet."""
    return story.told(campaign, last_rewarded(campaign), Event.Kind.REWARD)


def fresh_text(campaign: Campaign) -> str:
    return story.recap(campaign, began(campaign))[: log.MAX_TEXT]


@transaction.atomic
def draft(gm: Membership, today: date, *, over_edits: bool = False) -> Evening:
    """There is one draft at a time, which follows the play until a GM edits it."""
    campaign = gm.campaign
    campaign.lock()
    if fight := campaign.fights.filter(ended_at=None).first():
        raise RefusedError(f"“{fight}” is under way. End it on the Table first.")
    ship = Ship.of(campaign)
    title = wording.title(today, ship.sheet.date if ship else "")
    if not (evening := unpublished(gm)):
        text = fresh_text(campaign)
        entry = log.create(gm, EntryKind.RECAP, title=title, text=text)
        log.publish(gm, entry, Readership.GMS)
        return campaign.evenings.create(entry=entry, drafted=text, drafted_title=title, until=timezone.now())
    if over_edits or not evening.is_edited:
        if evening.entry.title == evening.drafted_title:
            log.change(gm, evening.entry, title=title)
            evening.drafted_title = title
        _redraft(gm, evening)
    return evening


def _redraft(gm: Membership, evening: Evening) -> None:
    evening.drafted, evening.until = fresh_text(gm.campaign), timezone.now()
    evening.save()
    log.change(gm, evening.entry, text=evening.drafted)


def publish(gm: Membership, evening: Evening) -> None:
    """With the evening's rewards at its foot. The caller holds the campaign's lock."""
    if not evening.is_edited:
        _redraft(gm, evening)
    parts = evening.entry.text.strip(), wording.sections({"Rewards": rewards(gm.campaign)})
    log.change(gm, evening.entry, text="\n\n".join(filter(None, parts)))
    log.publish(gm, evening.entry)
    evening.entry.read_by.set([gm])
    evening.ended_at = timezone.now()
    evening.save()
