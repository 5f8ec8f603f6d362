import json
from uuid import UUID, uuid4

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRedirect

from characters.builder import finishing
from characters.builder.game_pages import pages_of
from characters.builder.navigation import Navigation
from characters.builder.page import AnyPage
from characters.builder.saving import save, undo_action
from characters.builder.submission import Outcome, PostedPortrait, Submission
from characters.models import Character
from characters.web.http import HtmxRequest, require_get_or_post, signed_in_user
from characters.web.lookup import character_to_edit, editing_if_allowed
from characters.web.undo import add_undoable_message


@require_get_or_post
@never_cache
@vary_on_headers("HX-Request")
def step(request: HtmxRequest, character_id: UUID, step: str) -> HttpResponse:
    if request.method == "POST":
        return _save(request, character_id, step)
    character, user = character_to_edit(request, character_id), signed_in_user(request)
    page = _page_class(character, step)(character, user, step, character.draft(), None)
    return _render(request, page, Outcome())


def _page_class(character: Character, step: str) -> type[AnyPage]:
    if not (page_class := pages_of(character.game).PAGES.get(step)):
        raise Http404
    return page_class


def _save(request: HtmxRequest, character_id: UUID, step: str) -> HttpResponse:
    portrait = PostedPortrait.of(request)  # slow, so done before the character is locked
    with editing_if_allowed(request, character_id) as edit:
        character = edit.character
        page_class, submission = _page_class(character, step), Submission.of(request, portrait)
        outcome = save(edit, page_class, step, submission)
    may_leave = outcome.is_clean and not outcome.repair
    if may_leave and (destination := _destination(request, character, submission.action)):
        return HttpResponseClientRedirect(destination) if request.htmx else redirect(destination)
    page = page_class(character, edit.author, step, edit.committed or character.draft(), submission)
    page.show(outcome)
    if request.htmx:
        return _render(request, page, outcome, "characters/builder/step.html#builder")
    if may_leave and not page.holds_unsaved_text:
        return redirect(f"{request.path}#{_place_of(page, submission.action)}".removesuffix("#"))
    return _render(request, page, outcome)


def _destination(request: HttpRequest, character: Character, action: str) -> str:
    if action.partition(":")[0] == "finish":
        undo_url = reverse("characters:undo", args=[character.pk, character.working.number])
        text = finishing.report(character, signed_in_user(request))
        add_undoable_message(request, messages.SUCCESS, text, undo_url=undo_url)
        return character.get_absolute_url()
    verb, _, step = action.partition(":")
    if verb != "go":
        return ""
    is_step = any(step == each.key for each in character.game.steps)
    return character.step_url(step) if is_step else character.get_absolute_url()


def _place_of(page: AnyPage, action: str) -> str:
    """Without JavaScript a button reloads the page, which should open where the button was."""
    subject = action.partition(":")[2]
    return subject if subject in page.controls else ""


def _render(
    request: HttpRequest,
    page: AnyPage,
    outcome: Outcome,
    template: str = "characters/builder/step.html",
) -> HttpResponse:
    character = page.character
    context = {
        "character": character,
        "page": page,
        "draft": page.draft,
        "sheet": page.live_sheet,
        "outcome": outcome,
        "stale": json.dumps(outcome.stale),
        "operation": uuid4(),
        "undo_action": undo_action(character, page.step),
        "is_anything_open": finishing.is_anything_open(page),
        "navigation": Navigation(page),
        "chart": pages_of(character.game).chart(page.draft, page.live_sheet),
        "step_template": page.templates,
        "live_template": f"games/{character.game_key}/live_sheet.html",
    }
    return render(request, template, context)
