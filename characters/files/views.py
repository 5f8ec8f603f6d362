from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from characters.files import importing, text
from characters.files.forms import ConfirmationForm, SelectionForm
from characters.rules.files import character_file
from characters.rules.files.schema import schema_text
from characters.web.file_names import file_stem
from characters.web.http import download, require_get_or_post, signed_in_user
from characters.web.lookup import character_to_read


@require_safe
@never_cache
def export(request: HttpRequest, character_id: UUID) -> HttpResponse:
    view = character_to_read(request, character_id)
    content = character_file.write(view.character.game, view.draft, view.description.portrait_jpeg)
    name = file_stem(view.draft.name) or "character"
    return download(content, "application/json", f"{name}.json")


@require_safe
@never_cache
def as_text(request: HttpRequest, character_id: UUID) -> HttpResponse:
    view = character_to_read(request, character_id)
    draft, sheet = view.draft, view.sheet
    sections = view.character.game.outline(draft, sheet)
    texts = {each.name: each.write(draft.title, sheet.summary, sections) for each in text.FORMATS}
    return render(request, "characters/files/text.html", {"view": view, "texts": texts})


@require_get_or_post
def choose_files(request: HttpRequest) -> HttpResponse:
    form = SelectionForm(request.POST, request.FILES) if request.method == "POST" else SelectionForm()
    if not form.is_valid():
        return render(request, "characters/files/import.html", {"form": form})
    previews, refusals = importing.receive(signed_in_user(request), form.cleaned_data["selection"])
    context = {"form": SelectionForm(), "previews": previews, "refusals": refusals}
    return render(
        request, "characters/files/preview.html" if previews else "characters/files/import.html", context
    )


@require_POST
def confirm_import(request: HttpRequest) -> HttpResponse:
    user, form = signed_in_user(request), ConfirmationForm(request.POST)
    if not form.is_valid():
        messages.error(request, str(form.errors["uploads"][0]))
        return redirect("characters:import")
    importing.discard_old(user)
    outcomes = [importing.confirm(user, upload_id) for upload_id in form.cleaned_data["uploads"]]
    characters = [character for character in outcomes if character]
    if characters:
        messages.success(request, f"Imported {', '.join(map(str, characters))}.")
    if len(characters) < len(outcomes):
        messages.error(request, "A preview has expired. Choose the files that were not imported again.")
        return redirect("characters:import")
    return redirect(characters[0] if len(characters) == 1 else "home")


@login_not_required
@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    return HttpResponse(schema_text(), content_type="application/schema+json")
