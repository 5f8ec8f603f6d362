"""Every write to a log entry."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from random import SystemRandom

from django.db import transaction
from django.utils import timezone

from campaigns.activity.feed import announce
from campaigns.log import translation
from campaigns.log.reading import may_change, readable
from campaigns.models import EntryKind, EntryPicture, LogEntry, Membership, Readership
from campaigns.seats import ARCHIVED
from characters.api.services import RefusedError, User

MAX_TEXT = 50_000
MAX_PICTURES = 200  # in one campaign
MAX_ENTRIES = 2000  # by one author in one campaign


def _lock(member: Membership) -> None:
    member.campaign.lock()
    if member.campaign.archived_at:
        raise RefusedError(ARCHIVED)
    if not (role := member.campaign.role_of(member.user)):
        raise RefusedError("You are no longer in this campaign.")
    member.role = role


@contextmanager
def changing(member: Membership, entry: LogEntry, *, deleted: bool = False) -> Iterator[None]:
    """Locks the campaign, and brings the entry up to date."""
    with transaction.atomic():
        _lock(member)
        if not readable(member, deleted=deleted).filter(pk=entry.pk).exists():
            raise RefusedError("This entry has been deleted, or is no longer for you.")
        entry.refresh_from_db()
        if not may_change(member, entry):
            raise RefusedError("Only its author or a GM can change this entry.")
        yield


@transaction.atomic
def create(
    member: Membership, kind: EntryKind, *, title: str = "", text: str = "", species: str = ""
) -> LogEntry:
    """A draft, which only its author sees until `publish`."""
    _lock(member)
    if kind == EntryKind.TRANSMISSION and not member.is_gm:
        raise RefusedError("Only a GM can write a transmission.")
    if member.campaign.entries.filter(author=member.user, deleted_at=None).count() >= MAX_ENTRIES:
        raise RefusedError(
            f"You have {MAX_ENTRIES} entries in this log, which is the most. Delete one first."
        )
    return member.campaign.entries.create(
        author=member.user, kind=kind, title=title, text=text, species=species
    )


@transaction.atomic
def begin(member: Membership, kind: EntryKind) -> LogEntry:
    """An empty draft. One that was begun and left empty is used again."""
    _lock(member)
    empty = readable(member).filter(readership=Readership.AUTHOR, title="", text="", species="", picture=None)
    return empty.filter(kind=kind).first() or create(member, kind)


def change(member: Membership, entry: LogEntry, **values: object) -> None:
    """Any of `title`, `text`, `kind`, `species` and `typed_percent`. No edit adds understood words."""
    with changing(member, entry):
        for name, value in values.items():
            setattr(entry, name, value)
        if entry.is_transmission:
            entry.heard = translation.as_heard(entry.text, known_words(entry))
        entry.save()


def set_picture(member: Membership, entry: LogEntry, jpeg: bytes) -> None:
    with changing(member, entry):
        EntryPicture.objects.filter(entry=entry).delete()
        shown = EntryPicture.objects.filter(
            entry__campaign=member.campaign, entry__deleted_at=None, is_removed=False
        )
        if shown.count() >= MAX_PICTURES:
            raise RefusedError(f"A log holds {MAX_PICTURES} pictures. Remove one first.")
        EntryPicture.objects.create(entry=entry, jpeg=jpeg)


def set_picture_removed(member: Membership, entry: LogEntry, *, is_removed: bool) -> None:
    with changing(member, entry):
        EntryPicture.objects.filter(entry=entry).update(is_removed=is_removed)


def publish(
    member: Membership,
    entry: LogEntry,
    readership: Readership = Readership.ALL,
    chosen: Collection[Membership] | None = None,
) -> None:
    """Says who the entry is for. The activity list never has its title, since it may be hidden again."""
    with changing(member, entry):
        if readership == Readership.AUTHOR and entry.author_id != member.user_id:
            raise RefusedError("Only its author can make an entry a draft again.")
        if chosen is not None:
            entry.chosen.set(chosen)
        if readership == Readership.CHOSEN and not entry.chosen.exists():
            raise RefusedError("Tick at least one player, or choose GMs only.")
        for_players = readership in (Readership.CHOSEN, Readership.ALL)
        if entry.is_transmission and for_players and entry.percent is None:
            raise RefusedError(
                f"Say how much of the transmission the {entry.campaign.game.words.group} understands."
            )
        order = list(Readership)
        is_wider = order.index(readership) > order.index(Readership(entry.readership))
        if is_wider:
            entry.dated = timezone.now()
        entry.readership = readership
        entry.save()
        if is_wider and readership == Readership.ALL:
            announce(member.campaign, member.user, f"added a {entry.kind} to the log")


def choose_reader(member: Membership, entry: LogEntry, player: Membership, is_chosen: bool) -> None:
    """It counts only while the entry is for chosen players."""
    with changing(member, entry):
        (entry.chosen.add if is_chosen else entry.chosen.remove)(player)


def known_words(entry: LogEntry) -> list[translation.Word]:
    return [(letters, occurrence) for letters, occurrence in entry.understood]


def translate(member: Membership, entry: LogEntry, percent: int) -> int:
    """Returns how many words it adds. It never takes one away."""
    with changing(member, entry):
        if not entry.text:
            raise RefusedError("The transmission has no words yet. Type it first.")
        before = known_words(entry)
        known = translation.translate(entry.text, percent, before, SystemRandom())
        entry.understood, entry.heard = known, translation.as_heard(entry.text, known)
        entry.percent = max(percent, entry.percent or 0)
        entry.save()
        if added := len(known) - len(before):
            entry.read_by.set([member])
        return added


def set_deleted(member: Membership, entry: LogEntry, *, is_deleted: bool) -> None:
    if bool(entry.deleted_at) != is_deleted:
        with changing(member, entry, deleted=not is_deleted):
            entry.deleted_at = timezone.now() if is_deleted else None
            entry.save()


def delete_drafts(user: User) -> None:
    """For a deleted account, whose drafts nobody could ever read. What it shared stays in the log."""
    LogEntry.objects.filter(author=user, readership=Readership.AUTHOR).delete()
