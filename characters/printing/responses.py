"""What all printing views share: the choice of paper and sections, and the reply."""

from collections.abc import Callable, Iterator
from concurrent.futures import wait
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import PurePosixPath
from threading import BoundedSemaphore
from typing import Any, NamedTuple

from django.db import OperationalError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import is_valid_path, reverse
from django.utils.cache import add_never_cache_headers

from characters.cache import Cache
from characters.printing.document import Document, Paper
from characters.printing.engine import PdfUnavailableError, pdf_available
from characters.printing.fonts import unprintable_notice
from characters.printing.orders import ASKING, PaperKey, is_ahead
from characters.printing.preparations import Pdf, Preparation, Preparations
from characters.printing.process import RenderFailedError
from characters.printing.record_sheet import sections_of
from characters.printing.turns import Errand, PrinterBusyError
from characters.rules.game import Game
from characters.web import rate_limits
from characters.web.http import download

PAPER_COOKIE = "paper"
PAPER_REMEMBERED_FOR = timedelta(days=365)
MOST_WAITING = 4  # of the server's threads, so that the rest are free for pages
SECONDS_BETWEEN_REPORTS = 0.5
RETRY_SECONDS = 5


class DocumentKey(NamedTuple):
    """All that reaches a document, beyond what its address says."""

    title: str = ""
    sheets: tuple[PaperKey, ...] = ()
    markup: str = ""  # of any part that is quick to render


_pdfs: Cache[tuple[str, DocumentKey], Pdf] = Cache(24_000_000, lambda pdf: len(pdf.content))
_preparations = Preparations()
_waiting = BoundedSemaphore(MOST_WAITING)


def chosen_paper(request: HttpRequest) -> Paper:
    asked = (request.GET.get("paper"), request.COOKIES.get(PAPER_COOKIE))
    return next((Paper(name) for name in asked if name and name in list(Paper)), Paper.LETTER)


def omitted_sections(request: HttpRequest, game: Game[Any]) -> frozenset[str]:
    """An address that names no section asks for them all. Forms always name `play`, which is not optional."""
    chosen = request.GET.getlist("section")
    return frozenset(sections_of(game).keys() - chosen if chosen else ())


def chooser(request: HttpRequest, template: str, context: dict[str, Any], text: str = "") -> HttpResponse:
    """A page of printing forms. `text` holds the users' words that they would print."""
    font_notice, offers_pdf = "", True
    # The page is of use without the notice, and a download reports its own trouble.
    with suppress(PrinterBusyError, RenderFailedError), _room_to_wait():
        offers_pdf = pdf_available()
        font_notice = unprintable_notice(text)
    shared = {
        "papers": list(Paper),
        "chosen_paper": chosen_paper(request),
        "pdf_available": offers_pdf,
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

    if not request.path.endswith(".pdf"):
        _count(request)
        response = HttpResponse(make().as_html(size, _page_above(request.path)))
    else:
        try:
            response = _pdf_or_progress(request, size, (request.path, key), make)
        except PdfUnavailableError:
            return redirect(request.get_full_path().replace(".pdf", "/", 1))
        except (PrinterBusyError, RenderFailedError) as error:
            response = _not_now(request, error)
    add_never_cache_headers(response)
    if not is_ahead(request):
        response.set_cookie(PAPER_COOKIE, size, max_age=PAPER_REMEMBERED_FOR, httponly=True, samesite="Lax")
    return response


def _pdf_or_progress(
    request: HttpRequest, paper: Paper, key: tuple[str, DocumentKey], make: Callable[[], Document]
) -> HttpResponse:
    """A document counts against the rate limit once, when it is first really asked for."""
    pdf = _pdfs.get(key)
    if is_ahead(request):
        if not pdf:
            with suppress(PrinterBusyError):
                preparation, is_new = _preparations.join(key, is_wanted=False)
                if is_new:
                    preparation.start(make, paper, lambda made: _pdfs.set(key, made))
        return HttpResponse(status=204)
    if pdf:
        if not pdf.was_wanted:
            _count(request)
            _pdfs.set(key, pdf._replace(was_wanted=True))
        return download(pdf.content, "application/pdf", pdf.filename)

    def make_counted() -> Document:
        _count(request)
        return make()

    preparation, is_new = _preparations.join(key, is_wanted=True)
    if is_new:
        preparation.start(make_counted, paper, lambda made: _pdfs.set(key, made))
    elif not preparation.errand.is_wanted:
        _count(request)
        preparation.errand.is_wanted = True
    if not _has_ended(preparation, shows_progress=ASKING in request.headers):
        return _progress(preparation.errand)
    _preparations.forget(key, preparation)
    pdf = preparation.outcome.result()
    return download(pdf.content, "application/pdf", pdf.filename)


def _has_ended(preparation: Preparation, *, shows_progress: bool) -> bool:
    if not preparation.outcome.done():
        with suppress(PrinterBusyError), _room_to_wait():
            wait([preparation.outcome], SECONDS_BETWEEN_REPORTS if shows_progress else None)
    if not (shows_progress or preparation.outcome.done()):
        raise PrinterBusyError  # the work goes on, for when they ask again
    return preparation.outcome.done()


@contextmanager
def _room_to_wait() -> Iterator[None]:
    if not _waiting.acquire(blocking=False):
        raise PrinterBusyError
    try:
        yield
    finally:
        _waiting.release()


def _count(request: HttpRequest) -> None:
    with suppress(OperationalError):  # a full disk must not stop printing
        rate_limits.spend(request, "printing")


def _progress(errand: Errand) -> HttpResponse:
    report = {"done": errand.parts_done, "parts": errand.parts, "page": errand.page}
    return JsonResponse(report, status=202)


def _page_above(path: str) -> str:
    """Each document's address lies under that of the page which offers it."""
    return next(filter(is_valid_path, (f"{each}/" for each in PurePosixPath(path).parents)), "/")


def _not_now(request: HttpRequest, error: Exception) -> HttpResponse:
    is_busy = isinstance(error, PrinterBusyError)
    if ASKING in request.headers:
        reason = str(error) if is_busy else f"{error} Try again, or use the printable page."
        response: HttpResponse = JsonResponse({"reason": reason}, status=503)
    elif is_busy:
        response = render(request, "characters/printing/printer_busy.html", status=503)
    else:
        context = {"reason": error, "printable": request.get_full_path().replace(".pdf", "/", 1)}
        response = render(request, "characters/printing/printer_failed.html", context, status=503)
    response["Retry-After"] = RETRY_SECONDS
    return response
