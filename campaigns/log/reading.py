"""Who reads which entries, and what they get of each. Pages and exports are given only a `ShownEntry`."""

from dataclasses import dataclass
from datetime import datetime
from html import unescape
from uuid import UUID

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Subquery, When
from django.utils.html import strip_tags
from django.utils.text import Truncator

from campaigns.models import EntryKind, EntryPicture, LogEntry, Membership, Readership
from characters.api.web import markdown_as_html, names_of

SEARCHED = ("title", "words", *names_of("author"))
OPENING = 160


def readable(member: Membership, *, deleted: bool | None = False) -> QuerySet[LogEntry]:
    """With `words`, the text as this member gets it, and `picture_key` and `is_read`."""
    if member.is_gm:
        shared = ~Q(readership=Readership.AUTHOR)
    else:
        chosen = Q(readership=Readership.CHOSEN, pk__in=member.entries_shown.values("pk"))
        shared = Q(readership=Readership.ALL) | chosen
    for_players = Case(When(kind=EntryKind.TRANSMISSION, then=F("heard")), default=F("text"))
    pictures = EntryPicture.objects.filter(entry=OuterRef("pk"), is_removed=False)
    state = Q() if deleted is None else Q(deleted_at__isnull=not deleted)
    return (
        member.campaign.entries.filter(shared | Q(author=member.user_id), state)
        .select_related("author")
        .annotate(
            words=F("text") if member.is_gm else for_players,
            picture_key=Subquery(pictures.values("pk")),
            is_read=Exists(member.entries_read.filter(pk=OuterRef("pk"))),
        )
    )


def unread(member: Membership) -> QuerySet[LogEntry]:
    return readable(member).exclude(author=member.user_id).exclude(read_by=member)


def narrowed(member: Membership, show: str) -> QuerySet[LogEntry]:
    """To a kind, to what is "new", or to the "deleted" entries that the member could restore."""
    if show == "deleted":
        deleted = readable(member, deleted=True)
        own = Q(author=member.user_id) & ~Q(kind=EntryKind.TRANSMISSION)
        return deleted if member.is_gm else deleted.filter(own)
    if show == "new":
        return unread(member)
    return readable(member).filter(kind=show) if show in EntryKind.values else readable(member)


def may_change(member: Membership, entry: LogEntry) -> bool:
    """Of an entry that the member reads."""
    return member.is_gm or (entry.author_id == member.user_id and not entry.is_transmission)


@dataclass(frozen=True)
class ShownEntry:
    id: UUID
    address: str
    kind: EntryKind
    title: str
    text: str
    author: str
    dated: datetime
    readership: Readership
    percent: int | None
    picture_id: UUID | None
    is_new: bool

    @property
    def is_transmission(self) -> bool:
        return self.kind == EntryKind.TRANSMISSION

    @property
    def opening(self) -> str:
        start = self.text[: 3 * OPENING]
        plain = start if self.is_transmission else unescape(strip_tags(markdown_as_html(start)))
        return Truncator(" ".join(plain.split())).chars(OPENING)


def shown(member: Membership, entry: LogEntry) -> ShownEntry:
    """Of an entry from `readable`. With the percentage, a player could work out how many words they lack."""
    found = vars(entry)
    return ShownEntry(
        entry.pk,
        entry.get_absolute_url(),
        EntryKind(entry.kind),
        str(entry),
        found["words"],
        str(entry.author or "A former member"),
        entry.dated,
        Readership(entry.readership),
        entry.percent if member.is_gm else None,
        found["picture_key"],
        is_new=not found["is_read"] and entry.author_id != member.user_id,
    )
