"""The requests that the pages' scripts send, over real connections."""

from contextlib import closing
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode
from uuid import uuid4

from tests.builder_tab import Tab, stored
from tests.characters.play.actions import address
from tests.conftest import client_of

CSRF = "a" * 32
LISAS_HERO_POINTS = 30


class Change(NamedTuple):
    cookie: str
    path: str
    fields: dict

    def send(self, port):
        headers = {"Cookie": self.cookie, "HX-Request": "true", "X-CSRFToken": CSRF}
        headers["Content-Type"] = "application/x-www-form-urlencoded"
        with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
            connection.request("POST", self.path, urlencode(self.fields), headers)
            response = connection.getresponse()
            return response.status, response.read().decode()

    @property
    def is_tap(self):
        return "form" in self.fields

    def save(self, port):
        """Insists on the reply that makes the page say "Saved"."""
        status, page = self.send(port)
        assert status == (302 if self.is_tap else 200), page
        assert self.is_tap or 'data-clean="true"' in page


class Writer:
    """Someone with a copy of Lisa open in three tabs."""

    def __init__(self, user, character):
        self.client, self.character = client_of(user), character
        self.cookie = f"sessionid={self.client.cookies['sessionid'].value}; csrftoken={CSRF}"
        self.level, self.description = (Tab(self.client, character, s) for s in ("hero-level", "description"))

    def tap(self):
        fields = {"form": "counters", "operation": uuid4().hex, "amount": 1, "harm": "hp"}
        return Change(self.cookie, address(self.character, "play"), fields)

    def raise_hero_points(self):
        """By 5, so that a save which was applied twice would show."""
        return self._save(self.level, {"action": "more:hero_points"})

    def typing(self, field, text):
        return self._save(self.description, {f"profile.{field}": text})

    def _save(self, tab, changes):
        fields = tab.values | {"csrfmiddlewaretoken": CSRF, "operation": uuid4().hex} | changes
        return Change(self.cookie, tab.url, fields)

    def taps_stored(self):
        return sorted(self.character.ledger.values_list("operation", flat=True))

    def raises_stored(self):
        return (stored(self.character).build.hero_points - LISAS_HERO_POINTS) / 5
