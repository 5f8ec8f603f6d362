from hashlib import sha256
from io import BytesIO
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZipFile

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.timezone import get_current_timezone_name
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.log import exporting, reading
from campaigns.log.reading import ShownEntry
from campaigns.models import Membership
from campaigns.web.lookup import as_member
from characters.api.printing import DocumentKey, chooser, chosen_paper, deliver, filename
from characters.api.services import RefusedError
from characters.api.web import download, mentions, rate_limits, search_in

MOST_PRINTED, MOST_PICTURES_PRINTED = 500_000, 50


def _query(request: HttpRequest) -> dict[str, str]:
    return {name: text for name in ("entry", "show", "search") if (text := request.GET.get(name, ""))}


def _asked_for(request: HttpRequest, member: Membership) -> tuple[str, list[ShownEntry]]:
    """A title, and one entry or those of the list, oldest first."""
    rows = reading.narrowed(member, request.GET.get("show", "")).reverse()
    if asked := request.GET.get("entry"):
        try:
            entry = reading.shown(member, rows.get(pk=UUID(asked)))
        except (ValueError, rows.model.DoesNotExist):
            raise Http404 from None
        return entry.title, [entry]
    search = search_in(request)
    keys = {key for key, *texts in rows.values_list("pk", *reading.SEARCHED) if mentions(search, *texts)}
    return member.campaign.name, [reading.shown(member, entry) for entry in rows if entry.pk in keys]


@require_safe
def choose(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member, query = as_member(request, campaign_id), _query(request)
    if make := request.GET.get("make"):
        route = "campaigns:log-pdf" if make == "pdf" else "campaigns:log-printable"
        return redirect(reverse(route, args=[campaign_id, chosen_paper(request)], query=query))
    title, entries = _asked_for(request, member)
    context = {"member": member, "campaign": member.campaign, "entries": entries, "query": query}
    letters = set(title).union(*(each.title + each.author + each.text for each in entries))
    return chooser(request, "campaigns/log/export.html", context, "".join(sorted(letters)))


@require_safe
@never_cache
def markdown(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    title, entries = _asked_for(request, as_member(request, campaign_id))
    if not any(entry.picture_id for entry in entries):
        text = exporting.as_markdown(entries)
        return download(text.encode(), "text/markdown; charset=utf-8", filename(title, "log.md"))
    rate_limits.spend(request, "printing")
    with ZipFile(content := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, file in exporting.as_files(entries):
            archive.writestr(name, file)
    return download(content.getvalue(), "application/zip", filename(title, "log.zip"))


@require_safe
def document(request: HttpRequest, campaign_id: UUID, paper: str) -> HttpResponse:
    title, entries = _asked_for(request, as_member(request, campaign_id))
    length, pictures = sum(len(each.text) for each in entries), sum(bool(each.picture_id) for each in entries)
    if length > MOST_PRINTED or pictures > MOST_PICTURES_PRINTED:
        raise RefusedError(
            f"One document holds {MOST_PRINTED:,} characters and {MOST_PICTURES_PRINTED} pictures. "
            f"This has {length:,} and {pictures}. Choose a kind or search the log, and export that."
        )
    key = DocumentKey(sha256(repr((title, entries, get_current_timezone_name())).encode()).hexdigest())
    return deliver(request, paper, key, lambda: exporting.as_document(title, entries))
