"""Search and paging for long lists, as parts/search.html and parts/paging.html render them."""

from collections.abc import Sequence
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from characters.rules.schema import tidy_line
from characters.rules.search import has_words

PAGE_SIZE = 24
POLL_PARAMETERS = ("seen", "version")  # a link that kept one would be answered "nothing new"


def page_of(
    request: HttpRequest, items: QuerySet[Any] | Sequence[Any], size: int = PAGE_SIZE, parameter: str = "page"
) -> Page[Any]:
    """Lists that share an address each name their own parameter, here and to the template."""
    return Paginator(items, size).get_page(request.GET.get(parameter))


def search_in(request: HttpRequest, parameter: str = "search") -> str:
    return tidy_line(request.GET.get(parameter, ""))


def mentions(search: str, *texts: object) -> bool:
    return not search or any(has_words(str(text), search) for text in texts)


def listing(request: HttpRequest, rows: QuerySet[Any], *fields: str, size: int = PAGE_SIZE) -> dict[str, Any]:
    """A template's `search` and `page`, of the rows that have the search in one of the fields."""
    if search := search_in(request):
        rows = rows.filter(Q(*((f"{field}__icontains", search) for field in fields), _connector=Q.OR))
    return {"search": search, "page": page_of(request, rows, size)}


def names_of(user_field: str) -> tuple[str, str]:
    return f"{user_field}__username", f"{user_field}__display_name"
