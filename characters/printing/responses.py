"""What all printing views share: the choice of paper and sections, and the reply."""

from collections.abc import Callable
from datetime import timedelta
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import is_valid_path, reverse
from django.utils.cache import add_never_cache_headers

from characters.cache import Cache
from characters.printing.document import Document, Paper
from characters.printing.engine import PdfUnavailableError, PrinterBusyError, pdf_available
from characters.printing.fonts import unprintable_notice
from characters.printing.orders import PaperKey
from characters.printing.record_sheet import sections_of
from characters.rules.game import Game
from characters.web import rate_limits
from characters.web.http import download

PAPER_COOKIE = "paper"
PAPER_REMEMBERED_FOR = timedelta(days=365)


class DocumentKey(NamedTuple):
    """All that reaches a document, beyond what its address says."""

    title: str = ""
    sheets: tuple[PaperKey, ...] = ()
    markup: str = ""  # of any part that is quick to render


class Pdf(NamedTuple):
    filename: str
    content: bytes


_pdfs: Cache[tuple[str, DocumentKey], Pdf] = Cache(24_000_000, lambda pdf: len(pdf.content))


def chosen_paper(request: HttpRequest) -> Paper:
    asked = (request.GET.get("paper"), request.COOKIES.get(PAPER_COOKIE))
    return next((Paper(name) for name in asked if name and name in list(Paper)), Paper.LETTER)


def omitted_sections(request: HttpRequest, game: Game[Any]) -> frozenset[str]:
    """An address that names no section asks for them all. Forms always name `play`, which is not optional."""
    chosen = request.GET.getlist("section")
    return frozenset(sections_of(game).keys() - chosen if chosen else ())


def chooser(request: HttpRequest, template: str, context: dict[str, Any], text: str = "") -> HttpResponse:
    """A page of printing forms. `text` holds the users' words that they would print."""
    try:
        font_notice = unprintable_notice(text)
    except PrinterBusyError:
        return _busy(request)
    shared = {
        "papers": list(Paper),
        "chosen_paper": chosen_paper(request),
        "pdf_available": pdf_available(),
        "font_notice": font_notice,
    }
    return render(request, template, context | shared)


def to_document(request: HttpRequest, pdf: str, printable: str, *arguments: object) -> HttpResponse:
    """Answer a printing form with the address of what it asks for, given the two routes."""
    route = pdf if request.GET["make"] == "pdf" else printable
    query = {name: values for name, values in request.GET.lists() if name in ("section", "npc")}
    return redirect(reverse(route, args=[*arguments, chosen_paper(request)], query=query))


def deliver(request: HttpRequest, paper: str, key: DocumentKey, make: Callable[[], Document]) -> HttpResponse:
    """The PDF at `PAPER.pdf`, or its twin at `PAPER/`."""
    if paper not in list(Paper):
        raise Http404
    size = Paper(paper)

    def make_counted() -> Document:
        rate_limits.spend(request, "printing")
        return make()

    def make_pdf() -> Pdf:
        document = make_counted()
        return Pdf(document.filename, document.as_pdf(size))

    if request.path.endswith(".pdf"):
        try:
            pdf = _pdfs.get_or_set((request.path, key), make_pdf)
        except PdfUnavailableError:
            return redirect(request.get_full_path().replace(".pdf", "/", 1))
        except PrinterBusyError:
            return _busy(request)
        response = download(pdf.content, "application/pdf", pdf.filename)
    else:
        response = HttpResponse(make_counted().as_html(size, _page_above(request.path)))
    add_never_cache_headers(response)
    response.set_cookie(PAPER_COOKIE, size, max_age=PAPER_REMEMBERED_FOR, httponly=True, samesite="Lax")
    return response


def _page_above(path: str) -> str:
    """Each document's address lies under that of the page which offers it."""
    return next(filter(is_valid_path, (f"{each}/" for each in PurePosixPath(path).parents)), "/")


def _busy(request: HttpRequest) -> HttpResponse:
    return render(request, "characters/printing/printer_busy.html", status=503)
