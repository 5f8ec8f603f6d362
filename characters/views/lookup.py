"""The lookups that open every view, and decide access: 404 for a stranger, 403 for a reader."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from characters.http import signed_in_user
from characters.models import Character
from characters.policy import policy


def character_to_read(request: HttpRequest, character_id: UUID, *, deleted: bool = False) -> Character:
    visible = policy().visible(signed_in_user(request)).select_related("head", "owner")
    return get_object_or_404(visible, pk=character_id, deleted_at__isnull=not deleted)


def character_to_edit(request: HttpRequest, character_id: UUID, *, deleted: bool = False) -> Character:
    character = character_to_read(request, character_id, deleted=deleted)
    if not policy().may_edit(signed_in_user(request), character):
        raise PermissionDenied
    return character
