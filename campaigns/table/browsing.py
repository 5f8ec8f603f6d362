"""The part of a crowded screen that is on show. It lives in the page's address, to outlast every redraw."""

from dataclasses import dataclass
from functools import cached_property

from django.http import HttpRequest

from campaigns.table.screen import Actor, Contender, Screen
from characters.paging import POLL_PARAMETERS, LinkedPage, mentions, search_in
from characters.reading import Reading

CARDS = 10
CONTENDERS = 8


@dataclass
class Browsing:
    request: HttpRequest
    screen: Screen
    ranking: list[Contender]

    @cached_property
    def search(self) -> str:
        return search_in(self.request)

    @cached_property
    def cast_search(self) -> str:
        return search_in(self.request, "cast")

    @property
    def query(self) -> list[tuple[str, object]]:
        """For a form to pass on, since without JavaScript it replaces the whole query."""
        return [(name, value) for name, value in self.request.GET.items() if name not in POLL_PARAMETERS]

    @property
    def is_crowded(self) -> bool:
        return bool(self.search) or len(self.screen.actors) > CARDS

    @cached_property
    def cards(self) -> LinkedPage:
        found = [actor for actor in self.screen.actors if _is_found(actor.reading, self.search)]
        return LinkedPage(self.request, found, CARDS)

    @property
    def order(self) -> list[tuple[Actor, int]]:
        """The whole scene, each with the page that holds its card when nothing is searched for."""
        return [(actor, place // CARDS + 1) for place, actor in enumerate(self.screen.actors)]

    @property
    def complicated(self) -> list[Actor]:
        return [actor for actor in self.cards if actor.complications]

    @cached_property
    def contenders(self) -> LinkedPage:
        found = [each for each in self.ranking if _is_found(each.actor.reading, self.search)]
        return LinkedPage(self.request, found, CONTENDERS, "rank-page")

    @cached_property
    def cast(self) -> LinkedPage:
        return LinkedPage(self.request, self._cast_found, parameter="cast-page")

    @property
    def cast_keys(self) -> str:
        """Everyone that the search of the cast finds, on any page."""
        return " ".join(str(reading.character.pk) for reading, _is_present in self._cast_found)

    @cached_property
    def _cast_found(self) -> list[tuple[Reading, bool]]:
        return [each for each in self.screen.cast if _is_found(each[0], self.cast_search)]


def _is_found(reading: Reading, search: str) -> bool:
    return mentions(search, reading.draft.title, reading.player)
