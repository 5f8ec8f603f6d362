from itertools import zip_longest
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from characters import writing
from characters.history import difference
from characters.http import signed_in_user
from characters.reading import Reading
from characters.rules.ledger import numbered
from characters.views.lookup import character_to_edit, character_to_inspect

PAGE_SIZE = 15


@require_safe
def history(request: HttpRequest, character_id: UUID) -> HttpResponse:
    now = character_to_inspect(request, character_id)
    character = now.character
    revisions = character.revisions.select_related("author")
    page = Paginator(revisions, PAGE_SIZE).get_page(request.GET.get("page"))
    # One more than the page holds, to compare its oldest revision with.
    readings = [
        Reading.of(character, now.access, each)
        for each in revisions[page.start_index() - 1 : page.end_index() + 1]
    ]
    step_titles = {step.key: step.label for step in character.game.steps}
    entries = [
        (new.revision, new.revision.event or step_titles.get(new.revision.step), old and difference(old, new))
        for new, old in zip_longest(readings[: len(page)], readings[1:])
    ]
    rolls = character.rolls.filter(secret=False).select_related("rolled_by")
    ledger = numbered(Reading.in_play(character, now.access).draft.ledger)[::-1][:PAGE_SIZE]
    context = {"character": character, "page": page, "entries": entries, "rolls": rolls, "ledger": ledger}
    return render(request, "characters/history.html", context)


@require_safe
def revision(request: HttpRequest, character_id: UUID, number: int) -> HttpResponse:
    now = character_to_inspect(request, character_id)
    reading = Reading.of(now.character, now.access, get_object_or_404(now.character.revisions, number=number))
    context = {"reading": reading, "difference": difference(now, reading)}
    return render(request, "characters/revision.html", context)


@require_POST
def restore(request: HttpRequest, character_id: UUID, number: int) -> HttpResponse:
    character = character_to_edit(request, character_id)
    revision = get_object_or_404(character.revisions, number=number)
    part = request.POST.get("part")
    writing.restore(
        character, signed_in_user(request), revision, build=part != "description", description=part != "build"
    )
    messages.success(request, f"Revision {number} is restored. What it replaced is still in the history.")
    return redirect(character)
