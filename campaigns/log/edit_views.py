from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRedirect

from campaigns.log import reading, services
from campaigns.log.editor import EntryEditor
from campaigns.models import EntryKind, EntryPicture, LogEntry, Membership
from campaigns.seats import ARCHIVED
from campaigns.web.lookup import as_member
from characters.api.services import RefusedError
from characters.api.web import HtmxRequest, add_undoable_message, portraits, require_get_or_post

PICTURE_SIDE = 2000


def _to_change(member: Membership, entry_id: UUID, *, deleted: bool | None = False) -> LogEntry:
    entry = get_object_or_404(reading.readable(member, deleted=deleted), pk=entry_id)
    if member.campaign.archived_at:
        raise PermissionDenied(ARCHIVED)
    if not reading.may_change(member, entry):
        raise PermissionDenied("Only its author or a GM can change this entry.")
    return entry


@require_POST
def add(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    if (kind := request.POST.get("kind", "")) not in EntryKind.values:
        raise RefusedError("Choose which kind of entry to write.")
    return redirect(services.begin(member, EntryKind(kind)).edit_url)


@require_get_or_post
@never_cache
@vary_on_headers("HX-Request")
def edit(request: HtmxRequest, campaign_id: UUID, entry_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    entry, template = _to_change(member, entry_id), "campaigns/log/edit.html"
    if request.method != "POST":
        editor = EntryEditor(member, entry)
    else:
        editor = _save(request, member, entry)
        ways_out = {
            "go:": entry.get_absolute_url(),
            "go:evening": reverse("campaigns:evening", args=[campaign_id, entry_id]),
        }
        if editor.is_clean and (address := ways_out.get(request.POST.get("action", ""))):
            return HttpResponseClientRedirect(address) if request.htmx else redirect(address)
        if request.htmx:
            template += "#form"
        elif editor.is_clean:
            messages.success(request, editor.notice or "Saved.")
            return redirect(request.path)
    context = {
        "member": member,
        "campaign": member.campaign,
        "entry": entry,
        "editor": editor,
        "picture": EntryPicture.objects.filter(entry=entry).defer("jpeg").first(),
        "most_bytes": portraits.MAX_BYTES,
        "too_large": portraits.too_large("picture"),
    }
    return render(request, template, context)


def _save(request: HttpRequest, member: Membership, entry: LogEntry) -> EntryEditor:
    jpeg, picture_error = _posted_picture(request)  # slow, so done before the campaign is locked
    with services.changing(member, entry):
        editor = EntryEditor(member, entry)
        editor.picture_error = picture_error
        editor.save(request.POST)
        try:
            with transaction.atomic():
                if jpeg and not entry.is_transmission:
                    services.set_picture(member, entry, jpeg)
                if _is_first_arrival(request, member):
                    editor.press(request.POST.get("action", ""))
        except RefusedError as refusal:
            editor.refusal = str(refusal)
            entry.refresh_from_db()
    return editor


def _is_first_arrival(request: HttpRequest, member: Membership) -> bool:
    """A late retry of a press must not share again what has since been hidden."""
    if not (press := request.POST.get("press")):
        return True
    operation = f"{member.user_id}:{press}"[:64]
    applied = member.campaign.applied_actions
    return applied.model.objects.get_or_create(operation=operation, defaults={"campaign": member.campaign})[1]


def _posted_picture(request: HttpRequest) -> tuple[bytes, str]:
    if "file-failed" in request.POST:
        return b"", "That picture could not be sent. Try a smaller one."
    if not (upload := request.FILES.get("picture")):
        return b"", ""
    try:
        return portraits.encode(upload, PICTURE_SIDE, "picture"), ""
    except ValidationError as error:
        return b"", error.messages[0]


@require_POST
def delete(request: HttpRequest, campaign_id: UUID, entry_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    services.set_deleted(member, entry := _to_change(member, entry_id, deleted=None), is_deleted=True)
    undo_url = reverse("campaigns:log-undelete", args=[campaign_id, entry_id])
    add_undoable_message(request, messages.SUCCESS, f"Deleted {entry}.", undo_url=undo_url)
    return redirect("campaigns:log", campaign_id)


@require_POST
def undelete(request: HttpRequest, campaign_id: UUID, entry_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    services.set_deleted(member, entry := _to_change(member, entry_id, deleted=None), is_deleted=False)
    return redirect(entry)
