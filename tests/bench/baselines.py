"""Baseline A, as a route beside the site's own, and baseline B."""

from functools import cache

from django.http import HttpResponse
from django.template import engines
from django.urls import include, path

from sfrpg_site.accounts.models import User

INPUTS = 60
FIVE_HUNDRED_CELLS = "".join(
    f'<table style="break-before: page">{("<tr>" + "<td>Cell 42</td>" * 10 + "</tr>") * 25}</table>'
    for _page in range(2)
)


@cache
def form():
    return engines["django"].from_string(
        '<!doctype html><form method="post">{% csrf_token %}{% for name, value in inputs %}'
        '<input name="{{ name }}" value="{{ value }}">{% endfor %}</form>'
    )


def bare_view(request):
    """Five queries in all: signing in takes two, for the session and the user."""
    for _query in range(3):
        User.objects.get(pk=request.user.pk)
    inputs = [(f"field-{number}", number) for number in range(INPUTS)]
    return HttpResponse(form().render({"inputs": inputs}, request))


urlpatterns = [path("baseline/", bare_view), path("", include("sfrpg_site.urls"))]


@cache
def fonts():
    from weasyprint.text.fonts import FontConfiguration

    return FontConfiguration()


def plain_pdf():
    from weasyprint import HTML

    document = HTML(string=FIVE_HUNDRED_CELLS).render(font_config=fonts())
    assert len(document.pages) == 2
    return document.write_pdf()
