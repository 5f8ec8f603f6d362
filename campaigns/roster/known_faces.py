"""Faces for those who may see an NPC's name and face, and not its sheet."""

from uuid import UUID

from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns.models import Campaign
from campaigns.web.lookup import as_member
from characters.api.services import CharacterView, Face
from characters.models import Portrait


def known_face(view: CharacterView, token: str = "") -> Face:
    """For a member, or else for whoever has the viewscreen's `token`."""
    if not (portrait_id := view.description.portrait_id):
        return view.face
    route, key = ("viewscreen-face", token) if token else ("face", view.character.seat.campaign_id)
    return view.face._replace(url=reverse(f"campaigns:{route}", args=[key, portrait_id]))


def picture(campaign: Campaign, portrait_id: UUID) -> HttpResponse:
    known = campaign.seats.exclude(hidden=True, is_introduced=False).filter(character__deleted_at=None)
    portraits = Portrait.objects.filter(character__seat__in=known, character__head__portrait=F("pk"))
    jpeg = bytes(get_object_or_404(portraits, pk=portrait_id).jpeg)
    return HttpResponse(jpeg, content_type="image/jpeg", headers={"Cache-Control": "private, max-age=3600"})


@require_safe
def face(request: HttpRequest, campaign_id: UUID, portrait_id: UUID) -> HttpResponse:
    return picture(as_member(request, campaign_id).campaign, portrait_id)
