from typing import Any
from uuid import UUID

from django import template
from django.http import HttpRequest

from campaigns.evening import services
from campaigns.models import Evening, Membership, Readership
from characters.api.web import address_for_others

register = template.Library()


@register.simple_tag
def unfinished_evening(member: Membership, entry_id: UUID) -> Evening | None:
    """Its recap is published with its rewards, and not as other entries are."""
    evening = services.unpublished(member) if member.may_manage else None
    return evening if evening and evening.entry_id == entry_id else None


@register.inclusion_tag("campaigns/evening/_link.html")
def recap_link(request: HttpRequest, member: Membership, entry_id: UUID) -> dict[str, Any]:
    entry = member.campaign.entries.filter(pk=entry_id, kind="recap", readership=Readership.ALL).first()
    return {"address": entry and address_for_others(request, entry.get_absolute_url())}
