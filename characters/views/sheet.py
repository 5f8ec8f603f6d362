from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from characters.reading import Reading
from characters.views.lookup import character_to_read


@require_safe
@cache_control(private=True, no_cache=True)
def sheet(request: HttpRequest, character_id: UUID) -> HttpResponse:
    character = character_to_read(request, character_id)
    return render(request, "characters/sheet.html", {"reading": Reading.of(character)})


@require_safe
@cache_control(private=True, no_cache=True)  # so that access is checked again on every use
@conditional_page
def portrait(request: HttpRequest, character_id: UUID, portrait_id: UUID) -> HttpResponse:
    picture = get_object_or_404(character_to_read(request, character_id).portraits, pk=portrait_id)
    return HttpResponse(picture.jpeg, content_type="image/jpeg")
