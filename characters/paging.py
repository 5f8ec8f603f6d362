"""Search and paging for long lists, as parts/search.html and parts/paging.html draw them."""

from collections.abc import Sequence
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from characters.rules.schema import tidy_line
from characters.rules.searching import has_words

PAGE_SIZE = 24
POLL_PARAMETERS = ("seen", "version")  # a link that kept one would be answered "nothing new"


class LinkedPage(Page[Any]):
    """The page that the request asks for. Lists that share an address each name their own parameter."""

    def __init__(
        self,
        request: HttpRequest,
        items: QuerySet[Any] | Sequence[Any],
        size: int = PAGE_SIZE,
        parameter: str = "page",
    ) -> None:
        page = Paginator(items, size).get_page(request.GET.get(parameter))
        super().__init__(page.object_list, page.number, page.paginator)
        self._query, self._parameter = request.GET, parameter

    def previous_address(self) -> str:
        return self.address(self.number - 1)

    def next_address(self) -> str:
        return self.address(self.number + 1)

    def first_address(self) -> str:
        return self.address(1)

    def last_address(self) -> str:
        return self.address(self.paginator.num_pages)

    def address(self, number: int) -> str:
        query = self._query.copy()
        for name in POLL_PARAMETERS:
            query.pop(name, None)
        query[self._parameter] = str(number)
        return f"?{query.urlencode()}"


def search_in(request: HttpRequest, parameter: str = "search") -> str:
    return tidy_line(request.GET.get(parameter, ""))


def mentions(search: str, *texts: object) -> bool:
    return not search or any(has_words(str(text), search) for text in texts)


def listing(request: HttpRequest, rows: QuerySet[Any], *fields: str, size: int = PAGE_SIZE) -> dict[str, Any]:
    """A template's `search` and `page`, of the rows that have the search in one of the fields."""
    if search := search_in(request):
        rows = rows.filter(Q(*((f"{field}__icontains", search) for field in fields), _connector=Q.OR))
    return {"search": search, "page": LinkedPage(request, rows, size)}


def names_of(user_field: str) -> tuple[str, str]:
    return f"{user_field}__username", f"{user_field}__display_name"
