"""Checking a sheet of paper by its code."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from characters.models import PrintedSheet
from characters.printing import codes
from characters.web.lookup import character_to_read


@require_safe
def enter_code(request: HttpRequest) -> HttpResponse:
    if "code" not in request.GET:
        return render(request, "characters/printing/printed_code.html")
    typed = request.GET["code"]
    if len(code := codes.as_stored(typed)) == codes.LENGTH:
        return redirect("characters:printed", codes.grouped(code))
    return _ask_again(request, typed, f"A sheet code has {codes.LENGTH} letters and digits.", status=400)


@require_safe
@never_cache
def printed(request: HttpRequest, code: str) -> HttpResponse:
    try:
        paper = PrintedSheet.objects.select_related("revision", "description").get(pk=codes.as_stored(code))
        view = character_to_read(request, paper.character_id)
    except (PrintedSheet.DoesNotExist, Http404):
        return _ask_again(
            request, code, "No character that you can see has a sheet with that code.", status=404
        )
    context = {"view": view, "verdict": codes.Verdict(paper, view)}
    return render(request, "characters/printing/printed.html", context)


def _ask_again(request: HttpRequest, typed: str, problem: str, status: int) -> HttpResponse:
    context = {"typed": typed, "problem": problem}
    return render(request, "characters/printing/printed_code.html", context, status=status)
