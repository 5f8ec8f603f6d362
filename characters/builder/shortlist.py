"""A campaign may add hundreds of entries to a section. A step shows one page of them, with a search."""

import re
from collections.abc import Collection, Iterable
from typing import TypeVar

from django.core.paginator import Page, Paginator

from characters.builder.submission import Submission
from characters.rules.catalogue import Catalogue, CatalogueEntry
from characters.rules.search import has_words

EntryT = TypeVar("EntryT", bound=CatalogueEntry)

PAGE_SIZE = 24


class Shortlists:
    """A page's long lists. They share its search and its page number."""

    def __init__(self, catalogue: Catalogue, submission: Submission | None) -> None:
        data = submission.data.dict() if submission else {}
        self.search, self._number = str(data.get("search", "")), str(data.get("house-page", ""))
        self._catalogue = catalogue
        self.pages: dict[str, Page[CatalogueEntry]] = {}
        self.needs_search_box = True
        # Whatever is being changed stays on the page, although the search may have moved on.
        posted = [*submission.edits, *map(str, data.values())] if submission else []
        self._posted = {word for text in posted for word in re.split("[.:]", text[:200])}

    @property
    def is_in_use(self) -> bool:
        return bool(self.pages and (self.search or self._number not in ("", "1")))

    @property
    def longest(self) -> Page[CatalogueEntry] | None:
        return max(self.pages.values(), key=lambda page: page.paginator.count, default=None)

    def of(
        self,
        section: str,
        entries: Iterable[EntryT],
        keep: Collection[str | None] = (),
        *,
        searched: bool = False,
    ) -> list[EntryT]:
        """The built-in ones, those to `keep`, and a page of the rest. `searched` by the step's own search?"""
        entries, built_in = list(entries), self._catalogue.built_in().by_key(section)
        if len(self._catalogue.by_key(section)) - len(built_in) <= PAGE_SIZE:
            return entries
        self.needs_search_box &= not searched
        added: list[CatalogueEntry] = [each for each in entries if each.key not in built_in]
        if self.search and not searched:
            added = [each for each in added if has_words(f"{each.name} {each.description}", self.search)]
        page = self.pages[section] = Paginator(added, PAGE_SIZE).get_page(self._number)
        shown = {*built_in, *keep, *self._posted, *(each.key for each in page)}
        return [each for each in entries if each.key in shown]
