from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize

from characters import writing
from characters.generating import GeneratorForm
from characters.http import require_get_or_post, signed_in_user
from characters.rules.registry import GAMES


@require_get_or_post
def generate(request: HttpRequest, game_key: str) -> HttpResponse:
    if not (game := GAMES.get(game_key)):
        raise Http404
    form = GeneratorForm(game, game.rulebook({}), request.POST or None)
    if not (party := form.generate()):
        return render(request, "characters/generate.html", {"form": form, "game": game})
    with transaction.atomic():
        for made in party:
            writing.create(signed_in_user(request), game, made.draft, event="Generated", throws=made.throws)
    messages.success(request, f"Made {len(party)} NPC{pluralize(len(party))}, each yours to edit.")
    return redirect("home")
