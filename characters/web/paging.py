"""Search and paging for long lists, as parts/search.html and parts/paging.html render them."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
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


def mentions(search: str, *texts: object, literally: bool = True) -> bool:
    """Whether the texts hold every word between them."""
    return not search or has_words(" ".join(str(each) for each in texts if each), search, literally=literally)


def page_among(
    request: HttpRequest, rows: QuerySet[Any], keys: Sequence[Any], size: int = PAGE_SIZE
) -> Page[Any]:
    """Of the rows with these primary keys, in their order. Only those on the page are loaded."""
    page = page_of(request, keys, size)
    loaded = rows.in_bulk(list(page))
    page.object_list = [loaded[key] for key in page if key in loaded]
    return page


def listing(
    request: HttpRequest,
    rows: QuerySet[Any],
    *fields: str,
    size: int = PAGE_SIZE,
    order: Callable[[Any], Any] | None = None,
    literally: bool = True,
) -> dict[str, Any]:
    """A template's `search` and `page`, of the rows whose fields have the search.

    `order` is a key to sort by, for a list short enough to load whole.
    """
    if not (search := search_in(request)):
        return {"search": search, "page": page_of(request, sorted(rows, key=order) if order else rows, size)}
    is_found = cache(partial(mentions, search, literally=literally))  # a log repeats itself
    keys = [key for key, *texts in rows.values_list("pk", *fields) if is_found(*texts)]
    if order:
        places = {row.pk: order(row) for row in rows}
        keys = sorted((key for key in keys if key in places), key=places.__getitem__)
    return {"search": search, "page": page_among(request, rows, keys, size)}


def names_of(user_field: str) -> tuple[str, str]:
    return f"{user_field}__username", f"{user_field}__display_name"
