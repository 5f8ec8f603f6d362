"""A long list of checkboxes in a form. Searching and paging post the whole form, so nothing is lost."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, QueryDict

from characters.api.rules import tidy_line
from characters.api.web import mentions

PAGE_SIZE = 12
BROWSING_BUTTONS = {"find", "turn", "tick"}


class SelectionRow(NamedTuple):
    key: str
    title: str
    subject: Any
    keywords: str = ""  # what else a search finds it by
    warning: str = ""  # stays with the title when the row is ticked out of sight


def sent_by(request: HttpRequest) -> QueryDict:
    """An archived campaign takes no posts, so its forms are browsed by GET."""
    return request.POST if request.method == "POST" else request.GET


def is_browsing(sent: QueryDict) -> bool:
    return not BROWSING_BUTTONS.isdisjoint(sent) or _has_new_search(sent)


def _has_new_search(sent: QueryDict) -> bool:
    """A form whose first button is named `enter` is searched by Enter only once the search has changed."""
    return "enter" in sent and tidy_line(sent.get("search", "")) != sent["enter"]


class Selection:
    """For campaigns/_selection_search.html and _selection_paging.html. `name` is the checkboxes'."""

    def __init__(
        self, name: str, rows: Sequence[SelectionRow], selected: Collection[str], sent: QueryDict
    ) -> None:
        self.name, self.rows = name, rows
        self.search = "" if sent.get("find") == "all" else tidy_line(sent.get("search", ""))
        found = [row for row in rows if mentions(self.search, row.title, row.keywords)]
        self.selected = set(selected)
        if sent.get("tick") == "all":
            self.selected |= {row.key for row in found}
        elif sent.get("tick") == "none":
            self.selected -= {row.key for row in found}
        number = 1 if "find" in sent or _has_new_search(sent) else sent.get("turn", sent.get("page"))
        self.page = Paginator(found, PAGE_SIZE).get_page(number)

    @property
    def is_long(self) -> bool:
        return bool(self.search) or len(self.rows) > PAGE_SIZE

    @property
    def selected_elsewhere(self) -> list[SelectionRow]:
        unseen = self.selected - {row.key for row in self.page}
        return [row for row in self.rows if row.key in unseen]
