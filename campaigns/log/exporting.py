"""Entries as Markdown and on paper."""

from base64 import b64encode
from collections.abc import Iterator, Sequence

from django.template.loader import render_to_string

from campaigns.log import reading
from campaigns.log.reading import ShownEntry
from campaigns.models import EntryPicture, Membership
from characters.api.printing import Document, filename, local_day
from characters.api.web import plain_as_markdown


def as_markdown(entries: Sequence[ShownEntry]) -> str:
    return "\n\n---\n\n".join(map(_entry_as_markdown, entries)) + "\n"


def _entry_as_markdown(entry: ShownEntry) -> str:
    day = local_day(entry.dated, "Y-m-d")
    facts = f"{entry.kind.label} · {entry.author} · {day} · {entry.readership.label}"
    parts = [
        f"# {plain_as_markdown(entry.title)}",
        plain_as_markdown(facts),
        f"![Picture](pictures/{entry.picture_id}.jpg)" if entry.picture_id else "",
        plain_as_markdown(entry.text) if entry.is_transmission else entry.text,
    ]
    return "\n\n".join(filter(None, parts))


def _pictures(entries: Sequence[ShownEntry]) -> Iterator[EntryPicture]:
    keys = [entry.picture_id for entry in entries if entry.picture_id]
    return EntryPicture.objects.filter(pk__in=keys).iterator(10)


def as_files(entries: Sequence[ShownEntry]) -> Iterator[tuple[str, bytes]]:
    yield "log.md", as_markdown(entries).encode()
    for picture in _pictures(entries):
        yield f"pictures/{picture.pk}.jpg", bytes(picture.jpeg)


def own_files(member: Membership) -> Iterator[tuple[str, bytes]]:
    """What the member wrote, for their account's export."""
    own = reading.readable(member).filter(author=member.user_id).reverse()
    if entries := [reading.shown(member, entry) for entry in own]:
        yield from as_files(entries)


def as_document(title: str, entries: Sequence[ShownEntry]) -> Document:
    pictures = {each.pk: b64encode(each.jpeg).decode() for each in _pictures(entries)}
    rows = [(entry, entry.picture_id and pictures.get(entry.picture_id)) for entry in entries]
    page = render_to_string("print/log.html", {"title": title, "rows": rows})
    return Document(title, filename(title, "log.pdf"), [page])
