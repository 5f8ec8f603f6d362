"""The user's characters: listing, adding, copying and deleting them."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from characters.access import OWNER_ACCESS, access_policy
from characters.character_view import CharacterView
from characters.rules.files import character_file
from characters.rules.installed import GAMES
from characters.rules.search import folded, starts_a_word
from characters.services import revisions
from characters.web import rate_limits
from characters.web.http import signed_in_user
from characters.web.lookup import character_to_dispose_of, character_to_inspect, game_named
from characters.web.paging import mentions, page_among, page_of, search_in
from characters.web.undo import add_undoable_message


def _is_found(search: str, name: str, game_key: str) -> bool:
    """A game is found by the start of a word, or two letters of a name would find whole games."""
    game = folded(GAMES[game_key].name)
    return mentions(" ".join(word for word in folded(search).split() if not starts_a_word(word, game)), name)


def roster_context(request: HttpRequest, *, deleted: bool = False) -> dict[str, object]:
    own, search = access_policy().own(signed_in_user(request)), search_in(request)
    listed = own.filter(deleted_at__isnull=not deleted)
    if search:
        rows = listed.values_list("pk", "head__name", "game_key")
        page = page_among(request, listed, [pk for pk, name, key in rows if _is_found(search, name, key)])
    else:
        page = page_of(request, listed)
    return {
        "search": search,
        "page": page,
        "views": [CharacterView.in_play(character, OWNER_ACCESS) for character in page],
        "deleted_count": own.filter(deleted_at__isnull=False).count(),
    }


@require_safe
def deleted(request: HttpRequest) -> HttpResponse:
    return render(request, "characters/roster/deleted.html", roster_context(request, deleted=True))


@require_safe
def games(request: HttpRequest) -> HttpResponse:
    return render(request, "characters/roster/games.html", {"games": GAMES.values()})


@require_POST
def create(request: HttpRequest) -> HttpResponse:
    game = game_named(request.POST.get("game"))
    character = revisions.create(signed_in_user(request), game, game.new_draft())
    return redirect(character.step_url(character.game.steps[0].key))


@require_POST
def add_sample(request: HttpRequest) -> HttpResponse:
    rate_limits.spend(request, "generating")
    game = game_named(request.POST.get("game"))
    draft = character_file.read(game.sample()).draft
    return redirect(revisions.create(signed_in_user(request), game, draft, event="Added as a sample"))


@require_POST
def duplicate(request: HttpRequest, character_id: UUID) -> HttpResponse:
    original = character_to_inspect(request, character_id).character
    copy = revisions.duplicate(original, signed_in_user(request))
    messages.success(request, f"This is a copy. Changing it leaves {original} alone.")
    return redirect(copy)


@require_POST
def delete(request: HttpRequest, character_id: UUID) -> HttpResponse:
    character = character_to_dispose_of(request, character_id).character
    revisions.set_deleted(character, signed_in_user(request), deleted=True)
    undo_url = reverse("characters:undelete", args=[character.pk])
    add_undoable_message(request, messages.INFO, f"Deleted {character}.", undo_url=undo_url)
    return redirect("home")


@require_POST
def undelete(request: HttpRequest, character_id: UUID) -> HttpResponse:
    character = character_to_dispose_of(request, character_id, deleted=True).character
    revisions.set_deleted(character, signed_in_user(request), deleted=False)
    messages.success(request, f"{character} is back.")
    return redirect(character)
