from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from characters.character_view import CharacterView, compare
from characters.history.page import HistoryPage
from characters.services import restore as restore_service
from characters.services.errors import StalePreviewError, UnconfirmedError
from characters.web.http import require_get_or_post, signed_in_user
from characters.web.lookup import character_to_edit, character_to_inspect


@require_get_or_post
@never_cache
def history(request: HttpRequest, character_id: UUID) -> HttpResponse:
    working = character_to_inspect(request, character_id)
    if request.method == "POST":
        working.access.require_edit()
    return HistoryPage(request, CharacterView.in_play(working.character, working.access)).respond()


@require_safe
def revision(request: HttpRequest, character_id: UUID, number: int) -> HttpResponse:
    now = character_to_inspect(request, character_id)
    revision = get_object_or_404(now.character.revisions, number=number)
    restored = restore_service.as_restored(now, signed_in_user(request), revision)
    view = CharacterView.in_play(now.character, now.access)
    taken_over = now.character.game.play.taken_over(view.sheet)
    old, new = dict(now.draft.build), dict(restored.draft.build)
    kept = [step for step, field in taken_over.items() if old[field] == new[field]]
    context = {
        "view": view,
        "revision": revision,
        "restored": restored,
        "comparison": compare(now, restored),
        "kept_steps": [step.label for step in now.character.game.steps if step.key in kept],
    }
    return render(request, "characters/history/revision.html", context)


@require_safe
def revision_as_saved(request: HttpRequest, character_id: UUID, number: int) -> HttpResponse:
    """Under the rules of its day, and before any play."""
    now = character_to_inspect(request, character_id)
    revision = get_object_or_404(now.character.revisions, number=number)
    context = {
        "view": CharacterView.in_play(now.character, now.access),
        "revision": revision,
        "saved": CharacterView(now.character, now.access, revision, revision, ledger_length=0),
    }
    return render(request, "characters/history/revision_as_saved.html", context)


@require_POST
def restore(request: HttpRequest, character_id: UUID, number: int) -> HttpResponse:
    character = character_to_edit(request, character_id)
    revision = get_object_or_404(character.revisions, number=number)
    part = request.POST.get("part")
    try:
        restore_service.restore(
            character,
            signed_in_user(request),
            revision,
            build=part != "description",
            description=part != "build",
            seen=request.POST.get("seen", ""),
        )
    except (StalePreviewError, UnconfirmedError):
        messages.error(
            request, "Nothing was restored yet. Read what it would do to the character as it is now."
        )
        return redirect(revision)
    messages.success(request, f"Revision {number} is restored. What it replaced is still in the history.")
    return redirect(character)


@require_POST
def undo(request: HttpRequest, character_id: UUID, number: int) -> HttpResponse:
    character = character_to_edit(request, character_id)
    revision = get_object_or_404(character.revisions.exclude(number=1), number=number)
    restore_service.undo(character, signed_in_user(request), revision, request.POST.get("confirmation", ""))
    messages.success(request, "What was filled in is taken back. Your own changes stay.")
    return redirect(character)
