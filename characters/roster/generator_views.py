from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.cache import never_cache

from characters.roster.forms import GeneratorForm
from characters.rules.installed import GAMES
from characters.rules.quick import Generated
from characters.services import revisions
from characters.web import rate_limits
from characters.web.http import require_get_or_post, signed_in_user


@require_get_or_post
@never_cache  # Back must fetch a form for a new batch
def generate(request: HttpRequest, game_key: str) -> HttpResponse:
    if not (game := GAMES.get(game_key)):
        raise Http404
    form, user = GeneratorForm(game, game.rulebook({}), request.POST or None), signed_in_user(request)

    def create(made: Generated[Any], pk: UUID) -> None:
        revisions.create(user, game, made.draft, event="Generated", throws=made.throws, pk=pk)

    if form.is_valid():
        rate_limits.spend(request, "generating")
    if not (party := form.save(user, create)):
        return render(request, "characters/roster/generate.html", {"form": form, "game": game})
    messages.success(request, f"Made {len(party)} NPC{pluralize(len(party))}, each yours to edit.")
    return redirect("home")
