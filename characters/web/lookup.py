"""The lookups that open every view, and decide access: 404 for a stranger, 403 for a reader."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from characters.access import Access, access_policy
from characters.character_view import CharacterView
from characters.models import Character
from characters.rules.game import Game
from characters.rules.installed import DEFAULT_GAME, GAMES
from characters.services.revisions import Edit, editing
from characters.web.http import signed_in_user


def look_up(request: HttpRequest, character_id: UUID, *, deleted: bool = False) -> tuple[Character, Access]:
    character = get_object_or_404(access_policy().characters(), pk=character_id)
    return character, _access(request, character, deleted=deleted)


def _access(request: HttpRequest, character: Character, *, deleted: bool = False) -> Access:
    if bool(character.deleted_at) != deleted:
        raise Http404
    access = access_policy().access(signed_in_user(request), character)
    if not access or (deleted and not access.may_dispose):
        raise Http404
    return access


def character_to_read(request: HttpRequest, character_id: UUID) -> CharacterView:
    return CharacterView.in_play(*look_up(request, character_id))


def character_to_inspect(request: HttpRequest, character_id: UUID) -> CharacterView:
    """The working revision, for those who may see drafts."""
    character, access = look_up(request, character_id)
    if not access.is_insider:
        raise PermissionDenied
    return CharacterView.of(character, access)


def character_to_edit(request: HttpRequest, character_id: UUID) -> Character:
    character, access = look_up(request, character_id)
    access.require_edit()
    return character


@contextmanager
def editing_if_allowed(request: HttpRequest, character_id: UUID) -> Iterator[Edit]:
    """Decides access under the lock."""
    with editing(get_object_or_404(Character, pk=character_id), signed_in_user(request)) as edit:
        _access(request, edit.character).require_edit()
        yield edit


def character_to_dispose_of(
    request: HttpRequest, character_id: UUID, *, deleted: bool = False
) -> CharacterView:
    character, access = look_up(request, character_id, deleted=deleted)
    if not access.may_dispose:
        raise PermissionDenied
    return CharacterView.in_play(character, access)


def game_named(key: str | None) -> Game[Any]:
    if not (game := GAMES.get(key or DEFAULT_GAME.key)):
        raise Http404
    return game
