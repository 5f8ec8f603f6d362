from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from characters.play.page import PlayPage, play_pages_of
from characters.play.table import TablePage
from characters.web.http import require_get_or_post
from characters.web.lookup import character_to_read

SHARED_PAGES: dict[str, type[PlayPage]] = {"play": TablePage}


@require_get_or_post
@never_cache  # going back must not bring back a used operation id
def page(request: HttpRequest, character_id: UUID, name: str) -> HttpResponse:
    view = character_to_read(request, character_id)
    if not (kind := {**SHARED_PAGES, **play_pages_of(view.character.game)}.get(name)):
        raise Http404
    if not (view.access.is_borrowed and kind is TablePage):
        view.access.require_edit()
    return kind(request, view).respond()
