"""Record sheets: a character's, and blank ones."""

from uuid import UUID

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from characters.printing.layout import layout_of
from characters.printing.orders import SheetOrder, orders_for
from characters.printing.record_sheet import blank_sheet, sections_of
from characters.printing.responses import DocumentKey, chooser, deliver, omitted_sections, to_document
from characters.rules.installed import GAMES
from characters.table_rules import table_rules
from characters.web.lookup import character_to_read


@require_safe
def choose(request: HttpRequest, character_id: UUID) -> HttpResponse:
    view = character_to_read(request, character_id)
    if "make" in request.GET:
        return to_document(request, "characters:pdf", "characters:printable", character_id)
    sections = sections_of(view.character.game)
    if not view.access.is_insider:
        del sections["private_notes"]
    context = {"view": view, "sections": sections}
    return chooser(request, "characters/printing/print.html", context, SheetOrder(view).printout().render())


@require_safe
def record_sheet(request: HttpRequest, character_id: UUID, paper: str) -> HttpResponse:
    view = character_to_read(request, character_id)
    has_gm = table_rules().limits(view.character, view.draft, view.revision).has_gm
    [order] = orders_for(request, [view], omitted_sections(request, view.character.game), with_codes=has_gm)
    return deliver(request, paper, DocumentKey(sheets=(order.key,)), lambda: order.printout().document())


@require_safe
@login_not_required
def choose_blank(request: HttpRequest) -> HttpResponse:
    games = [(game, layout_of(game).BLANKS) for game in GAMES.values()]
    if "make" not in request.GET:
        return chooser(request, "characters/printing/print_blank.html", {"games": games})
    offered = {f"{game.key}/{key}": (game.key, key) for game, blanks in games for key in blanks}
    if not (chosen := offered.get(request.GET.get("blank", ""))):
        raise Http404
    return to_document(request, "characters:blank-pdf", "characters:blank-printable", *chosen)


@require_safe
@login_not_required
def blank(request: HttpRequest, game_key: str, blank_key: str, paper: str) -> HttpResponse:
    game = GAMES.get(game_key)
    if not game or not (chosen := layout_of(game).BLANKS.get(blank_key)):
        raise Http404
    return deliver(request, paper, DocumentKey(), lambda: blank_sheet(game, chosen))
