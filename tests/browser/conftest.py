import os
from threading import Semaphore

import pytest
from django.conf import settings
from django.test import Client

from characters.builder import views as builder
from tests.chromium import chromium

# Playwright's synchronous API runs an event loop in the test's thread, which Django takes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

DESKTOP = {"width": 1280, "height": 850}
PHONE = {"width": 390, "height": 800}


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # The headless shell alone hints its fonts, which spaces printed letters unlike any user's browser.
    return {**browser_type_launch_args, "executable_path": chromium(), "args": ["--font-render-hinting=none"]}


def session_cookie(user, site):
    client, name = Client(), settings.SESSION_COOKIE_NAME
    client.force_login(user)
    return {"name": name, "value": client.cookies[name].value, "url": site}


@pytest.fixture
def open_browser(browser, live_server, transactional_db):
    """Opens a page in a browser profile of its own, and fails the test on any script or CSP error."""
    contexts, errors = [], []

    def note_error(message):
        # Chromium also logs every failed request, which some tests provoke.
        if message.type == "error" and not any(
            text in message.text for text in ("Failed to load resource", "htmx:", "Response Status Error")
        ):
            errors.append(message.text)

    def open_page(user=None, viewport=DESKTOP, **options):
        options.setdefault("service_workers", "block")  # one would take requests past `page.route`
        context = browser.new_context(base_url=live_server.url, viewport=viewport, **options)
        context.set_default_timeout(15_000)
        context.on("console", note_error)
        context.on("weberror", lambda error: errors.append(str(error.error)))
        contexts.append(context)
        if user:
            context.add_cookies([session_cookie(user, live_server.url)])
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(open_browser, ann):
    return open_browser(ann)


class LateReplies:
    """Each save is applied at once, and its reply waits for the test. No clock is involved."""

    PATIENCE = 15

    def __init__(self, save):
        self._save, self._waiting, self._delivered = save, Semaphore(0), Semaphore(0)

    def __call__(self, *arguments):
        outcome = self._save(*arguments)
        self._waiting.release()
        self._delivered.acquire(timeout=self.PATIENCE)
        return outcome

    def wait_for_one(self):
        assert self._waiting.acquire(timeout=self.PATIENCE), "The page sent nothing."

    def deliver_one(self):
        self._delivered.release()

    def deliver_all(self):
        self._delivered.release(1000)


@pytest.fixture
def late_replies(monkeypatch, open_browser):
    replies = LateReplies(builder._save)
    monkeypatch.setattr(builder, "_save", replies)
    yield replies
    replies.deliver_all()
