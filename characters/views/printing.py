from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from characters import writing
from characters.printing.engine import PdfUnavailableError, PrinterBusyError, pdf_available
from characters.printing.fonts import unprintable_notice
from characters.printing.record_sheet import Paper, Printout, as_html, as_pdf
from characters.reading import Reading
from characters.views.lookup import character_to_read, look_up


def printout_of(reading: Reading) -> Printout:
    portrait = reading.description.portrait
    return Printout(
        reading.character.game,
        reading.draft,
        reading.sheet,
        player=reading.player,
        facts=(*reading.status.facts, ("Revision", str(reading.revision.number))),
        portrait=bytes(portrait.jpeg) if portrait else None,
    )


def _printout(request: HttpRequest, character_id: UUID, paper: str) -> tuple[Printout, Paper]:
    character, access = look_up(request, character_id)
    if paper not in list(Paper):
        raise Http404
    writing.seal(character)
    return printout_of(Reading.in_play(character, access)), Paper(paper)


@require_safe
def choose(request: HttpRequest, character_id: UUID) -> HttpResponse:
    reading = character_to_read(request, character_id)
    try:
        font_notice = unprintable_notice(printout_of(reading))
    except PrinterBusyError:
        return render(request, "characters/printer_busy.html", status=503)
    context = {
        "reading": reading,
        "papers": list(Paper),
        "pdf_available": pdf_available(),
        "font_notice": font_notice,
    }
    return render(request, "characters/print.html", context)


@require_safe
@never_cache
def pdf(request: HttpRequest, character_id: UUID, paper: str) -> HttpResponse:
    printout, size = _printout(request, character_id, paper)
    try:
        content = as_pdf(printout, size)
    except PdfUnavailableError:
        return redirect("characters:printable", character_id, paper)
    except PrinterBusyError:
        return render(request, "characters/printer_busy.html", status=503)
    disposition = content_disposition_header(as_attachment=True, filename=printout.filename)
    return HttpResponse(content, content_type="application/pdf", headers={"Content-Disposition": disposition})


@require_safe
@never_cache
def printable(request: HttpRequest, character_id: UUID, paper: str) -> HttpResponse:
    return HttpResponse(as_html(*_printout(request, character_id, paper)))
