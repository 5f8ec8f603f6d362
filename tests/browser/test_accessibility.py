"""Every kind of page meets WCAG 2.2 AA, and a character can be built without a mouse or JavaScript."""

import json
from datetime import timedelta
from pathlib import Path
from unittest.mock import Mock
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from django.db import OperationalError
from django.urls import resolve
from playwright.sync_api import expect

from characters.rules.installed import GAMES
from characters.services.errors import RefusedError
from tests.browser import by_keyboard, by_plain_forms, steps, tour
from tests.browser.conftest import DESKTOP, session_cookie
from tests.browser.steps import button, on_page, open_step, stored
from tests.campaigns.acts import url
from tests.characters.play.actions import award
from tests.characters.printing.printouts import EMPTY, case
from tests.conftest import PASSWORD
from tests.sfrpg_site.world import world as world

NARROWEST = {"width": 360, "height": 800}
FOLLOW_THE_DEVICE = "document.getElementById('light')?.setAttribute('media', '(prefers-color-scheme: light)')"
INSPECT = Path(__file__).with_name("inspect_page.js").read_text()


class Inspector:
    """Collects faults by address. `open_browser` itself fails on a console or content-security error."""

    def __init__(self, open_browser, site):
        self.page = open_browser()
        self.site = site
        self.page.context.add_init_script(AXE_SCRIPT)
        self.faults, self.routes, self.looks = {}, set(), []

    def visit(self, stop):
        self.page.context.clear_cookies()
        if stop.user:
            self.page.context.add_cookies([session_cookie(stop.user, self.site)])
        assert self.page.goto(stop.address).status == stop.status, stop.address
        if stop.status == 200:
            self.routes.add(resolve(urlsplit(self.page.url).path).view_name)
        self.inspect()

    def inspect(self):
        """One load serves both themes. The second is wide, to take in what a phone folds away."""
        found = []
        for theme, viewport in (("dark", NARROWEST), ("light", DESKTOP)):
            self.page.emulate_media(color_scheme=theme)
            self.page.evaluate(FOLLOW_THE_DEVICE)
            self.page.set_viewport_size(viewport)
            result = self.page.evaluate(INSPECT, {"everyRule": theme == "dark", "knownLooks": self.looks})
            self.looks += result["looks"]
            found += [f"{theme}: {fault}" for fault in result["faults"]]
        if found:
            self.faults.setdefault(self.page.url, []).extend(found)

    def preview(self, stop, *contents):
        """The page that follows an upload, which has no address of its own."""
        self.visit(stop)
        files = [{"name": "upload", "mimeType": "text/plain", "buffer": each} for each in contents]
        self.page.locator("input[type=file]").set_input_files(files)
        with self.page.expect_navigation():
            self.page.locator("form:has([type=file])").get_by_role("button", name="Preview").click()
        self.inspect()


@pytest.fixture
def inspector(open_browser, live_server):
    return Inspector(open_browser, live_server.url)


def test_every_shared_page_is_accessible(inspector, world, gm):
    for stop in tour.shared_pages(world):
        inspector.visit(stop)
    files = (json.dumps(each).encode() for each in (case(), EMPTY, "not a character"))
    inspector.preview(tour.Stop(gm, url("characters:import")), *files)
    inspector.preview(
        tour.Stop(gm, url("house-import-csv", world.campaign, "equipment")),
        b"Name,Kind,Price (MU)\nRope,Gear,1\n",
    )

    assert inspector.faults == {}, json.dumps(inspector.faults, indent=1)
    assert inspector.routes == tour.PAGES


@pytest.mark.parametrize("key", GAMES)
def test_each_games_own_pages_are_accessible(inspector, gm, ann, key):
    for stop in tour.game_pages(key, gm, ann):
        inspector.visit(stop)

    assert inspector.faults == {}, json.dumps(inspector.faults, indent=1)


def test_advance_is_accessible_with_points_to_spend(inspector, ann, ann_client, lisa):
    award(ann_client, lisa, points=12)
    for typed in ("", "?spend=1&spend-security=10&spend-dodge=2", "?spend=1&spend-security=20&spend-dodge=x"):
        inspector.visit(tour.Stop(ann, url("characters:advance", lisa) + typed))

    assert inspector.faults == {}, json.dumps(inspector.faults, indent=1)


def test_the_pages_that_refuse_are_accessible(inspector, settings, monkeypatch, ann, lisa):
    page = inspector.page

    def post(label, status, **typed):
        for field, text in typed.items():
            page.locator(f"[name={field}]").evaluate("(input, text) => input.value = text", text)
        with page.expect_navigation() as arrival:
            button(page, label).click()
        assert arrival.value.status == status
        inspector.inspect()

    inspector.visit(tour.Stop(None, url("accounts:sign-up")))
    post("Create account", 413, username="x" * 30_000, password1="x", password2="x")

    inspector.visit(tour.Stop(ann, url("list")))
    page.context.clear_cookies(name=settings.SESSION_COOKIE_NAME)
    post("Start campaign", 401, name="Far Arm")
    post("Sign in", 200, username="ann", password=PASSWORD)
    expect(button(page, "Save it and carry on")).to_be_visible()
    page.context.clear_cookies(name=settings.CSRF_COOKIE_NAME)
    post("Save it and carry on", 403)

    settings.AXES_FAILURE_LIMIT = 1
    inspector.visit(tour.Stop(None, url("accounts:sign-in")))
    post("Sign in", 429, username="ann", password="a guess")
    on_page(page, "Too many tries")

    settings.RATE_LIMITS = settings.RATE_LIMITS | {"printing": (0, timedelta(minutes=1))}
    inspector.visit(tour.Stop(ann, url("characters:pdf", lisa, "a4"), 429))
    for status, fault in {409: RefusedError("No."), 500: RuntimeError(), 503: OperationalError()}.items():
        monkeypatch.setattr("characters.sheet.views.character_to_read", Mock(side_effect=fault))
        inspector.visit(tour.Stop(ann, lisa.get_absolute_url(), status))

    assert inspector.faults == {}, json.dumps(inspector.faults, indent=1)


def test_the_inspection_notices_faults(inspector):
    inspector.visit(tour.Stop(None, "/"))
    assert inspector.faults == {}
    inspector.page.evaluate(
        """() => {
          document.querySelector("main").insertAdjacentHTML("afterbegin", "<h1>Again</h1><input>");
          document.body.insertAdjacentHTML("beforeend", "<div class='new' popover><button></button></div>");
          Object.assign(document.querySelector("h1").style, { color: "#eee", width: "400px" });
        }"""
    )
    inspector.inspect()

    (found,) = inspector.faults.values()
    dark = ("dark: scrolls sideways", "dark: has 2 h1", "dark: label", "dark: button-name")
    for fault in (*dark, "light: color-contrast"):
        assert any(each.startswith(fault) for each in found), fault


def test_lisa_is_built_by_keyboard_alone(page, blank):
    open_step(page, blank, "concept")
    by_keyboard.build_lisa(page)

    steps.expect_lisas_sheet(page)


def test_a_character_is_built_with_javascript_off(open_browser, ann, blank):
    page = open_browser(ann, java_script_enabled=False)
    rolls = by_plain_forms.build_jane(page, blank)

    on_page(page, "Plain Jane")
    expect(button(page, "SI 100")).to_be_visible()  # 60 HP and 40 damage
    build = stored(blank).build
    assert (build.rolls["disciplines"], build.assigned) == (rolls, {"command": rolls[0]})
    assert build.skills == {"biology": 25 + 10}
