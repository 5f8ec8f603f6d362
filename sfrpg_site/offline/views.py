from uuid import UUID

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from characters.access import access_policy
from characters.printing.document import portrait_of
from characters.web.http import signed_in_user
from characters.web.lookup import character_to_read

MOST_SHEETS = 12
NAVY = "#0b1220"


@login_not_required
@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    content = {
        "name": "SFRPG",
        "start_url": "/",
        "display": "standalone",
        "background_color": NAVY,
        "theme_color": NAVY,
        "icons": icons,
    }
    return JsonResponse(content, content_type="application/manifest+json")


@login_not_required
@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    return HttpResponse(
        f'importScripts("{static("js/service-worker.js")}");\n', content_type="text/javascript"
    )


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    own = access_policy().own(signed_in_user(request)).filter(deleted_at=None)
    return render(
        request, "offline/index.html", {"characters": own.order_by("is_retired", "-updated_at")[:MOST_SHEETS]}
    )


@require_safe
@never_cache
def sheet(request: HttpRequest, character_id: UUID) -> HttpResponse:
    view = character_to_read(request, character_id)
    if view.character.owner != request.user:
        raise Http404
    context = {
        "view": view,
        "checks": view.character.game.play.checks(view.sheet),
        "face": view.face._replace(
            url=portrait_of(view.character.game, view.draft, view.description.portrait_jpeg)
        ),
    }
    return render(request, "offline/sheet.html", context)
