from typing import Any
from uuid import UUID

from django import template
from django.http import HttpRequest

from campaigns.evening import services
from campaigns.models import Membership, Readership
from characters.api.web import address_for_others

register = template.Library()


@register.inclusion_tag("campaigns/evening/_unfinished.html")
def unfinished_evening(member: Membership, entry_id: UUID) -> dict[str, Any]:
    """The way back from a recap's own pages to the rest of its evening."""
    evening = services.unpublished(member) if member.may_manage else None
    return {"evening": evening if evening and evening.entry_id == entry_id else None}


@register.inclusion_tag("campaigns/evening/_link.html")
def recap_link(request: HttpRequest, member: Membership, entry_id: UUID) -> dict[str, Any]:
    entry = member.campaign.entries.filter(pk=entry_id, kind="recap", readership=Readership.ALL).first()
    return {"address": entry and address_for_others(request, entry.get_absolute_url())}
