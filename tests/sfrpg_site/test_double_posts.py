"""Every form on the site, posted twice, has one effect and ends on no error page."""

import re
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from threading import Event
from unittest.mock import Mock
from urllib.parse import urljoin, urlsplit

import pytest
import tinyhtml5
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import resolve

from campaigns.review import hero_levels
from campaigns.roll_requests import services as roll_requests
from campaigns.roster import ready_made
from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.models import Character
from characters.rules.installed import DEFAULT_GAME, GAMES
from characters.services import revisions
from characters.services.checks import Attempt
from sfrpg_site.accounts import repeated_posts
from tests import TESTS
from tests.browser import tour
from tests.campaigns.acts import level, url
from tests.campaigns.evening.endings import stops_as_an_evening_ends
from tests.campaigns.log.entries import write_handout
from tests.campaigns.posts.crewing import stops_at_the_posts
from tests.campaigns.ship.voyages import stops_aboard
from tests.campaigns.table.gm_acts import kill
from tests.campaigns.transfers.dealings import stops_after_a_fight
from tests.conftest import PASSWORD, add_lisa
from tests.sfrpg_site.routes import ROUTES
from tests.sfrpg_site.world import world as world

BOOKKEEPING = re.compile(r'"(accounts_formpost|accounts_tally|axes_\w+|django_session)"')
TYPED = {
    "username": "newcomer",
    "name": "Far Rim",
    "amount": "1",
    "volume": "1",
    "dice": "2d6",
    "hp": "30",
    "points": "5",
    "comment": "Again",
    "text": "A spy",
    "reason": "For once",
}
ONLY_SHOW_SOMETHING = {
    *("accounts:export", "accounts:reset-links", "hosting:overview"),
    *("characters:import", "campaigns:house-import", "campaigns:house-import-csv"),
}
NEW_PASSWORD = "another-pollen-44"


def values_of(form, owned):
    """As rendered, with what a person would type where a field is empty."""
    for each in owned:
        name, kind = each.get("name"), each.get("type")
        if not name or each.tag == "button" or kind == "file":
            continue
        if each.tag == "select":
            options = list(each.iter("option"))
            chosen = next((o for o in options if "selected" in o.attrib), options[0]).get("value", "")
            yield name, chosen or (options[-1].get("value") if name in ("check", "key") else "")
        elif kind == "password":
            yield name, NEW_PASSWORD if name[-1].isdigit() else PASSWORD
        elif kind not in ("checkbox", "radio"):
            yield (
                name,
                (each.text or "" if each.tag == "textarea" else each.get("value", "")) or TYPED.get(name, ""),
            )
        elif "checked" in each.attrib or name in ("to", "confirmed"):
            yield name, each.get("value", "on")


def presses_on(address, html, kinds):
    """An address and a body for each kind of button that is not yet among `kinds`."""
    page = tinyhtml5.parse(html, namespace_html_elements=False)
    for form in page.iterfind(".//form[@method='post']"):
        owned = [
            *(each for each in form.iter() if not each.get("form")),
            *page.iterfind(f".//*[@form='{form.get('id')}']"),
        ]
        data = {}
        for name, value in values_of(form, owned):
            data.setdefault(name, []).append(value)
        if form.get("action") == url("accounts:sign-in"):
            data["username"] = ["ann"]
        for button in (each for each in owned if each.tag == "button" and each.get("type") != "button"):
            action = urljoin(address, button.get("formaction") or form.get("action") or "").partition("#")[0]
            name, value = button.get("name"), button.get("value", "")
            verb = value.partition(":")[0] if name in ("action", "change") else ""
            kind = (
                resolve(urlsplit(action).path).view_name,
                data.get("form", [""])[0].partition(".")[0],
                name,
                verb,
            )
            if kind not in kinds and "disabled" not in button.attrib:
                kinds.add(kind)
                yield action, data | ({name: [value]} if name else {})


class Presser:
    def __init__(self):
        self.client = Client(enforce_csrf_checks=True)
        self.faults, self.pressed, self.effective = [], set(), set()
        self.user, self.kinds = None, defaultdict(set)

    def post(self, action, data):
        with CaptureQueriesContext(connection) as queries:
            reply = self.client.post(action, data)
        writes = [each["sql"] for each in queries if each["sql"][:6] in ("INSERT", "UPDATE", "DELETE")]
        return reply, [sql[:60] for sql in writes if not BOOKKEEPING.search(sql[:60])]

    def visit(self, user, address):
        self.user = user
        self.client.cookies.clear()
        if user:
            self.client.force_login(user)
        self.press_all(address, self.client.get(address, follow=True).text)

    def press_all(self, address, html, depth=2):
        cookies = deepcopy(self.client.cookies)
        for action, data in presses_on(address, html, self.kinds[self.user, depth]):
            with transaction.atomic():
                self.press_twice(action, data, cookies, depth)
                transaction.set_rollback(True)

    def press_twice(self, action, data, cookies, depth):
        self.client.cookies = deepcopy(cookies)
        first, effect = self.post(action, data)
        self.client.cookies = deepcopy(cookies)  # the browser dropped the first reply
        second, further = self.post(action, data)
        if further or (second.status_code, second.get("Location")) != (
            first.status_code,
            first.get("Location"),
        ):
            self.faults.append((action, first.status_code, second.status_code, further))
        self.pressed.add(route := resolve(urlsplit(action).path).view_name)
        if first.status_code == 302 or effect:
            self.effective.add(route)
        if second.status_code == 302:
            shown = self.client.get(urljoin(action, second.url), follow=True)
            if shown.status_code != 200 or '"banner error" role="status"' in shown.text:
                self.faults.append((action, shown.status_code))
            elif depth and (
                undo := re.search(r'(?s)<div class="banner \w+" role="status">.*?</div>', shown.text)
            ):
                self.press_all(action, undo[0], depth - 1)
        elif depth and re.search(
            'name="(confirmed|confirmation)"', second.getvalue().decode(errors="ignore")
        ):
            self.press_all(action, second.text, depth - 1)


def further_stops(world):
    """States in which a form is on offer that the tour does not show."""
    gm, ann, campaign = world.users["gm"], world.users["owner"], world.campaign
    member = campaign.memberships.get(user=gm)
    ready_made.offer(member, add_lisa(campaign, gm, "Ready", kind="npc"))
    newcomer = type(gm).objects.create_user("late", PASSWORD)
    campaign.memberships.create(user=newcomer)
    archived = setup.create(gm, DEFAULT_GAME, "Over")
    setup.set_archived(archived, gm, archived=True)
    kill(fallen := add_lisa(campaign, ann, "Fallen"))
    hero_levels.grant(promoted := add_lisa(campaign, ann, "Promoted"), gm, level(campaign, "Veteran"))
    roll_requests.ask(member, Attempt("dodge"), "", [str(promoted.pk)])
    return [
        (gm, url("table", campaign)),
        *stops_after_a_fight(gm, ann),
        *stops_aboard(gm, ann),
        *stops_as_an_evening_ends(gm),
        (ann, fallen.get_absolute_url()),
        (ann, promoted.get_absolute_url()),
        (ann, url("lend", promoted)),
        *stops_at_the_posts(gm, ann),
        (newcomer, campaign.get_absolute_url()),
        (newcomer, url("accounts:delete")),
        (world.users["other gm"], world.invite.get_absolute_url()),
        (gm, archived.get_absolute_url()),
        (ann, url("characters:deleted")),
        (ann, url("leave", campaign)),
        (ann, url("log", campaign)),
        (ann, (handout := write_handout(campaign, ann)).get_absolute_url()),
        (ann, handout.edit_url),
        (ann, world.characters["solo"].step_url("concept")),
    ]


def test_every_form_posted_twice_has_one_effect_and_no_error_page(world, monkeypatch):
    monkeypatch.setattr("sfrpg_site.accounts.phones.switch", Mock(is_on=False, urls=[], fault=""))
    presser, ann = Presser(), world.users["owner"]
    stops = [(stop.user, stop.address) for stop in tour.shared_pages(world) if stop.status == 200]
    for user, address in [*stops, *further_stops(world)]:
        presser.visit(user, address)
    # The forms that follow an upload.
    for user, address, name, content in [
        (ann, url("characters:import"), "selection", DEFAULT_GAME.sample()),
        (
            world.users["gm"],
            url("house-import", world.campaign),
            "file",
            next(TESTS.glob("sfrpg_site/backups/specimens/**/*starflight*pack*")).read_bytes(),
        ),
    ]:
        presser.visit(user, address)
        upload = {
            name: SimpleUploadedFile("a.json", content),
            "csrfmiddlewaretoken": presser.client.cookies["csrftoken"].value,
        }
        presser.press_all(address, presser.client.post(address, upload).text)

    assert presser.faults == []
    routes = {name for name, route in ROUTES.items() if route.post is not None}
    assert routes - presser.pressed == set()
    assert routes - presser.effective == ONLY_SHOW_SOMETHING


@pytest.mark.parametrize("key", GAMES)
def test_so_does_every_form_of_each_game(key, gm, ann):
    presser = Presser()
    for stop in tour.game_pages(key, gm, ann):
        presser.visit(stop.user, stop.address)
    assert presser.faults == []
    assert "characters:step" in presser.effective


def press_new_character(client):
    return next(
        press
        for press in presses_on("/", client.get("/").text, set())
        if press[0] == url("characters:create")
    )


def test_a_page_that_is_opened_again_makes_another(ann_client):
    for _visit in range(2):
        ann_client.post(*press_new_character(ann_client))
    assert Character.objects.count() == 2


def test_an_old_page_works_again_once_something_else_was_posted(ann_client, lisa):
    delete = url("characters:delete", lisa), {"csrfmiddlewaretoken": "of one page"}
    ann_client.post(*delete)
    ann_client.post(url("characters:undelete", lisa), {"csrfmiddlewaretoken": "of the next"})
    ann_client.post(*delete)
    assert Character.objects.get().deleted_at


def test_a_repeat_waits_for_the_first_and_gets_its_message(transactional_db, ann_client, lisa, monkeypatch):
    has_begun, is_waiting, duplicate = Event(), Event(), revisions.duplicate

    def slowly(*arguments):
        has_begun.set()
        assert is_waiting.wait(15)
        return duplicate(*arguments)

    def post():
        client = Client()
        client.cookies = deepcopy(ann_client.cookies)
        try:
            return client.post(url("characters:duplicate", lisa), {"csrfmiddlewaretoken": "one"}, follow=True)
        finally:
            connection.close()

    monkeypatch.setattr(revisions, "duplicate", slowly)
    monkeypatch.setattr(repeated_posts, "sleep", lambda _seconds: is_waiting.set())
    with ThreadPoolExecutor() as pool:
        first = pool.submit(post)
        assert has_begun.wait(15)
        second = post()
    assert first.result().redirect_chain == second.redirect_chain
    assert "This is a copy" in second.text
    assert Character.objects.count() == 2


def test_work_is_taken_only_from_the_person_who_made_it(gm_client, ann, seated_lisa):
    edit = {"seen": '{"name": "Lisa Freeman"}', "name": "Eve", "sender": ann.pk}
    assert gm_client.post(seated_lisa.step_url("concept"), edit).status_code == 401
    assert str(Character.objects.get()) == "Lisa Freeman"


def test_approving_a_pc_that_has_left_says_so(gm_client, ann, stranger, client, seated_lisa):
    roster.take_out(seated_lisa, ann)
    assert "has been taken out of Far Arm" in gm_client.post(url("review", seated_lisa), {"approve": ""}).text
    client.force_login(stranger)
    assert "Far Arm" not in client.get(url("review", seated_lisa)).text


def test_a_deleted_character_is_explained_to_its_owner_and_gm_alone(
    gm_client, ann_client, crewmate_client, ann, seated_lisa
):
    revisions.set_deleted(seated_lisa, ann, deleted=True)
    pages = [
        each.get(seated_lisa.get_absolute_url()).text for each in (ann_client, gm_client, crewmate_client)
    ]
    assert ["No longer here" in page for page in pages] == [True, True, False]


def test_reloading_the_answer_to_a_button_explains_itself(ann_client, lisa):
    assert "nothing has been done again" in ann_client.get(url("characters:delete", lisa)).text
