"""The read-only link, for people with no account."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from characters.access import LINK_ACCESS, access_policy
from characters.character_view import CharacterView
from characters.services import revisions
from characters.web.http import address_for_others, require_get_or_post, signed_in_user
from characters.web.lookup import character_to_dispose_of

NOT_INDEXED = {"X-Robots-Tag": "noindex, nofollow"}


@require_get_or_post
def share(request: HttpRequest, character_id: UUID) -> HttpResponse:
    view = character_to_dispose_of(request, character_id)
    character = view.character
    if request.method == "POST":
        revoking = "revoke" in request.POST
        revisions.set_shared(character, signed_in_user(request), shared=not revoking)
        if revoking:
            messages.success(request, "The link is revoked, and no longer opens.")
        return redirect("characters:share", character.pk)
    address = character.shared_url and address_for_others(request, character.shared_url)
    return render(request, "characters/sheet/share.html", {"view": view, "address": address})


def _shared(token: str) -> CharacterView:
    character = get_object_or_404(access_policy().characters(), share_token=token, deleted_at=None)
    return CharacterView.in_play(character, LINK_ACCESS)


@login_not_required
@require_safe
@never_cache
def shared(request: HttpRequest, token: str) -> HttpResponse:
    response = render(request, "characters/sheet/shared.html", {"view": _shared(token)})
    response.headers["X-Robots-Tag"] = NOT_INDEXED["X-Robots-Tag"]
    return response


@login_not_required
@require_safe
@never_cache
def shared_portrait(request: HttpRequest, token: str) -> HttpResponse:
    if not (portrait := _shared(token).description.portrait):
        raise Http404
    return HttpResponse(portrait.jpeg, content_type="image/jpeg", headers=NOT_INDEXED)
