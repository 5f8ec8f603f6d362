from uuid import UUID

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from characters import drawings
from characters.rules.faces import CREATURES, EMBLEMS, FACES, FOES
from characters.web.lookup import character_to_read, look_up


@require_safe
@cache_control(private=True, no_cache=True)
def sheet(request: HttpRequest, character_id: UUID) -> HttpResponse:
    return render(request, "characters/sheet/sheet.html", {"view": character_to_read(request, character_id)})


@require_safe
@cache_control(private=True, no_cache=True)  # so that access is checked again on every use
@conditional_page
def portrait(request: HttpRequest, character_id: UUID, portrait_id: UUID) -> HttpResponse:
    character, access = look_up(request, character_id)
    if not (access.is_insider or portrait_id == character.working.portrait_id):
        raise Http404
    return HttpResponse(
        get_object_or_404(character.portraits, pk=portrait_id).jpeg, content_type="image/jpeg"
    )


@login_not_required
@require_safe
@cache_control(public=True, max_age=7 * 24 * 3600)
def face(request: HttpRequest, drawing: str, number: int) -> HttpResponse:
    """It belongs to no character."""
    if drawing not in (*CREATURES, *FOES, *EMBLEMS) or number >= FACES:
        raise Http404
    return HttpResponse(drawings.svg(drawing, number), content_type="image/svg+xml")
