from uuid import UUID

from django.contrib import messages
from django.db.models import OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from characters import writing
from characters.history import difference
from characters.http import signed_in_user
from characters.paging import LinkedPage, listing, names_of
from characters.reading import Reading
from characters.rules.ledger import numbered
from characters.views.lookup import character_to_edit, character_to_inspect

PAGE_SIZE = 15


@require_safe
def history(request: HttpRequest, character_id: UUID) -> HttpResponse:
    now = character_to_inspect(request, character_id)
    character = now.character
    earlier = character.revisions.filter(number__lt=OuterRef("number")).values("pk")[:1]
    revisions = character.revisions.select_related("author").annotate(earlier=Subquery(earlier))
    listed = listing(request, revisions, "number", "event", "step", *names_of("author"), size=PAGE_SIZE)
    shown = {each.pk: each for each in listed["page"]}
    # Each is compared with the one before it, which the search or the page may have left out.
    left_out = character.revisions.in_bulk({each.earlier for each in shown.values()} - {None, *shown})
    readings = {pk: Reading.of(character, now.access, each) for pk, each in (shown | left_out).items()}
    step_titles = {step.key: step.label for step in character.game.steps}
    entries = [
        (
            each,
            each.event or step_titles.get(each.step),
            each.earlier and difference(readings[each.earlier], readings[pk]),
        )
        for pk, each in shown.items()
    ]
    dice = character.rolls.filter(secret=False).select_related("rolled_by").order_by("-id")
    rolls = LinkedPage(request, dice, PAGE_SIZE, "dice")
    ledger = numbered(Reading.in_play(character, now.access).draft.ledger)[::-1][:PAGE_SIZE]
    context = {"character": character, "entries": entries, "rolls": rolls, "ledger": ledger}
    return render(request, "characters/history.html", listed | context)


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
