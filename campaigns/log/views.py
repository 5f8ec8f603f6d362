from typing import Any
from uuid import UUID

from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from campaigns.log import reading, services, translation
from campaigns.models import EntryKind, EntryPicture, Membership
from campaigns.posts.understanding import speakers
from campaigns.web.lookup import as_member
from characters.api.web import listing


@require_safe
@never_cache
def entries(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member, show = as_member(request, campaign_id), request.GET.get("show", "")
    listed = listing(request, reading.narrowed(member, show), *reading.SEARCHED)
    context = {
        "member": member,
        "campaign": member.campaign,
        "entries": [reading.shown(member, entry) for entry in listed["page"]],
        "show": show,
        "filters": _filters(member),
        "kinds": [kind for kind in EntryKind if member.is_gm or kind != EntryKind.TRANSMISSION],
    }
    return render(request, "campaigns/log/entries.html", listed | context)


def _filters(member: Membership) -> list[tuple[str, str, int]]:
    """Each a value of `show`, its label and its count."""
    counts = reading.readable(member).aggregate(
        **{kind: Count("pk", filter=Q(kind=kind)) for kind in EntryKind.values}
    )
    filters = [
        ("", "All", sum(counts.values())),
        ("new", "New", reading.unread(member).count()),
        *(
            (kind.value, "People" if kind == EntryKind.PERSON else f"{kind.label}s", counts[kind.value])
            for kind in EntryKind
        ),
        ("deleted", "Deleted", reading.narrowed(member, "deleted").count()),
    ]
    return [each for each in filters if each[2]]


@require_safe
@never_cache
def read(request: HttpRequest, campaign_id: UUID, entry_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    stored = get_object_or_404(reading.readable(member), pk=entry_id)
    entry, may_change = reading.shown(member, stored), reading.may_change(member, stored)
    if entry.is_new and request.method == "GET":
        stored.read_by.add(member)
    context: dict[str, Any] = {"member": member, "campaign": member.campaign, "entry": entry}
    if may_change:
        context |= {
            "may_change": not member.campaign.archived_at,
            "chosen": stored.chosen.select_related("user"),
        }
    if member.is_gm and entry.is_transmission:
        context["words"] = translation.marked(stored.text, services.known_words(stored))
        context["heard"] = stored.heard
        context["species"] = speakers(member.campaign).get(stored.species, stored.species)
    return render(request, "campaigns/log/entry.html", context)


@require_safe
@cache_control(private=True, max_age=3600)
def picture(request: HttpRequest, campaign_id: UUID, picture_id: UUID) -> HttpResponse:
    readable = reading.readable(as_member(request, campaign_id)).values("pk")
    found = get_object_or_404(EntryPicture, pk=picture_id, is_removed=False, entry__in=readable)
    return HttpResponse(bytes(found.jpeg), content_type="image/jpeg")
