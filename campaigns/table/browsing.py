"""The part of a crowded screen that is on show. It lives in the page's address, to outlast every refresh."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django.core.paginator import Page
from django.http import HttpRequest

from campaigns.activity import roll_log
from campaigns.roll_requests.forms import CheckChoice
from campaigns.roster.board import SeatSummary
from campaigns.table.screen import Actor, Contender, Screen
from characters.api.services import CharacterView
from characters.api.web import POLL_PARAMETERS, mentions, page_of, search_in
from characters.models import RolledCheck

CARDS = 10
CONTENDERS = 8
RESULTS = 16  # how many of the latest rolls the address holds
ROLL_ID = re.compile(r"[0-9a-f]{32}")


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
        lists = self.request.GET.lists()
        return [(name, value) for name, values in lists if name not in POLL_PARAMETERS for value in values]

    @property
    def question_fields(self) -> str:
        """The names that the question's form has inputs for."""
        ticks = [f"extra.{each.actor.key}" for each in self.contenders]
        return " ".join([*CheckChoice.base_fields, "typed", *ticks])

    @property
    def is_ranking_in_use(self) -> bool:
        """So that without JavaScript it stays unfolded."""
        return self.request.method == "POST" or bool(self.request.GET.get("rank-page"))

    @property
    def is_crowded(self) -> bool:
        return bool(self.search) or len(self.screen.actors) > CARDS

    @cached_property
    def cards(self) -> Page[Any]:
        found = [actor for actor in self.screen.actors if _is_found(actor.view, self.search)]
        return page_of(self.request, found, CARDS)

    @cached_property
    def dead(self) -> Page[Any]:
        found = [actor for actor in self.screen.dead if _is_found(actor.view, self.search)]
        return page_of(self.request, found, CARDS, "dead-page")

    @property
    def order(self) -> list[tuple[Actor, int]]:
        """The whole scene, each with the page that holds its card when nothing is searched for."""
        return [(actor, place // CARDS + 1) for place, actor in enumerate(self.screen.actors)]

    @property
    def card_keys(self) -> list[str]:
        """Of the cards that have a form, and so a place for its refusal."""
        return [actor.key for actor in (*self.cards, *self.dead) if actor.view.counters]

    @property
    def complicated(self) -> list[Actor]:
        return [actor for actor in self.cards if actor.complications]

    @cached_property
    def contenders(self) -> Page[Any]:
        return page_of(self.request, self._contenders_found, CONTENDERS, "rank-page")

    @property
    def contenders_and_results(self) -> list[tuple[Contender, RolledCheck | None]]:
        """Each with the last roll that was made for it from this ranking."""
        if not self._rolled:
            return [(each, None) for each in self.contenders]
        gm = self.screen.gm
        rolls = roll_log.seen_by(gm.campaign, gm.user, is_gm=True).filter(pk__in=self._rolled)
        latest = {(str(each.character_id), each.key): each for each in rolls.order_by("rolled_at")}
        return [(each, latest.get((each.actor.key, each.check.key))) for each in self.contenders]

    def address_after(self, rolled: RolledCheck | None) -> str:
        """It holds the question that was posted, and shows the row that was rolled for."""
        asked = {name: self.request.POST.get(name, "") for name in CheckChoice.base_fields}
        is_same = all(self.request.GET.get(name, "") == value for name, value in asked.items())
        results, page = self._rolled if is_same else [], 1
        if rolled:
            results = [*results, rolled.pk.hex][-RESULTS:]
            keys = [each.actor.key for each in self._contenders_found]
            if (key := str(rolled.character_id)) in keys:
                page += keys.index(key) // CONTENDERS
        kept = {name: value for name, value in self.query if not name.startswith("extra.")}
        ticks = {f"extra.{each.actor.key}": each.ticked for each in self.ranking}
        values = {**kept, **asked, **ticks, "rolled": ".".join(results), "rank-page": page}
        query = urlencode({name: value for name, value in values.items() if value}, doseq=True)
        return f"{self.request.path}?{query}"

    @cached_property
    def cast(self) -> Page[Any]:
        return page_of(self.request, self._cast_found, parameter="cast-page")

    @property
    def cast_keys(self) -> str:
        """Everyone that the search of the cast finds, on any page."""
        return " ".join(place.key for place, _is_present in self._cast_found)

    @property
    def _rolled(self) -> list[str]:
        return ROLL_ID.findall(self.request.GET.get("rolled", ""))[-RESULTS:]

    @cached_property
    def _contenders_found(self) -> list[Contender]:
        return [each for each in self.ranking if _is_found(each.actor.view, self.search)]

    @cached_property
    def _cast_found(self) -> list[tuple[SeatSummary, bool]]:
        return [
            each for each in self.screen.cast if mentions(self.cast_search, each[0].title, each[0].player)
        ]


def _is_found(view: CharacterView, search: str) -> bool:
    return mentions(search, view.draft.title, view.player)
