"""Someone signed in, on one kept-alive connection, who accepts compression as a browser does."""

import gzip
from http.client import HTTPConnection
from itertools import count
from time import perf_counter
from typing import NamedTuple
from urllib.parse import urlencode

from tests.builder_tab import FormReader, without_unchanged

CSRF_SECRET = "b" * 32
IDLE_SECONDS = 60  # the server hangs up after twice as long
serial = count(1)


class Reply(NamedTuple):
    seconds: float
    body: bytes
    location: str | None


class Visitor:
    def __init__(self, server, session):
        self.connection = HTTPConnection("127.0.0.1", server.port, timeout=120)
        self.headers = {
            "Cookie": f"sessionid={session}; csrftoken={CSRF_SECRET}",
            "X-CSRFToken": CSRF_SECRET,
            "Accept-Encoding": "gzip",
            "Content-Type": "application/x-www-form-urlencoded",
        }
        self.forms, self.last_used = {}, perf_counter()

    def ask(self, url, form=None, *, status=200, htmx=False, printing=""):
        """Timed from the first byte sent to the last received."""
        method, body = ("POST", urlencode(form).encode()) if form else ("GET", None)
        headers = self.headers | ({"HX-Request": "true"} if htmx else {})
        headers |= {"X-Printing": printing} if printing else {}
        if perf_counter() - self.last_used > IDLE_SECONDS:
            self.connection.close()
        start = perf_counter()
        self.connection.request(method, url, body, headers)
        response = self.connection.getresponse()
        content, self.last_used = response.read(), perf_counter()
        assert response.status == status, f"{method} {url} answered {response.status}"
        is_compressed = response.getheader("Content-Encoding") == "gzip"
        body = gzip.decompress(content) if is_compressed else content
        return Reply(self.last_used - start, body, response.getheader("Location"))

    def autosave(self, url, name, value):
        """Posts a builder page with one value changed, as autosave.js does, and keeps the reply."""
        form = self.forms.get(url) or FormReader(self.ask(url).body.decode()).values
        assert form[name] != value
        reply = self.ask(url, without_unchanged(form | {name: value}), htmx=True)
        assert b'data-clean="true"' in reply.body
        self.forms[url] = form | FormReader(reply.body.decode()).values
        return reply

    def rename(self, character):
        """To a name never used before, so that nothing kept about the character applies any more."""
        url = character.step_url("description")
        self.forms.pop(url, None)
        self.autosave(url, "name", f"Lisa Freeman {next(serial)}")
