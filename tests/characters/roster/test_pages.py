"""What a character's pages share, and its card on the home page."""

import re

import pytest
from django.urls import reverse

from characters.rules.installed import GAMES
from characters.services import revisions
from tests.builder_tab import compact
from tests.characters.play.actions import address, tap, words


def tabs(page):
    return re.findall(
        r">(\w+)</a>", compact(page.text).partition('"This character"')[2].partition("</nav>")[0]
    )


def badges(page):
    return re.findall(
        r">([\w ]+)</span>", compact(page.text).partition('class="badges"')[2].partition("</p>")[0]
    )


def test_every_page_has_the_same_tabs_and_menu(ann_client, lisa):
    for name in ("sheet", "play", "gear", "advance", "ledger", "history", "print", "share", "text"):
        page = ann_client.get(address(lisa, name))
        assert tabs(page) == ["Play", "Sheet", "Gear"]
        assert "Export a file" in compact(page.text)
        current = re.findall(r'aria-current="page">(\w+)', compact(page.text))
        assert current == (
            [] if name in ("print", "share", "text") else [name.replace("ledger", "history").title()]
        )


def test_a_crewmate_has_only_the_way_back_to_the_sheet(ann_client, crewmate_client, approved_lisa):
    assert "Play" in tabs(ann_client.get(address(approved_lisa, "print")))
    assert tabs(crewmate_client.get(address(approved_lisa, "print"))) == ["Sheet"]


def test_a_printable_page_leads_back_to_its_choices(ann_client, lisa):
    for printable, chooser in (
        (reverse("characters:printable", args=[lisa.pk, "a4"]), address(lisa, "print")),
        ("/blank-sheets/?make=page&blank=" + first_blank(ann_client), "/blank-sheets/"),
    ):
        assert f'<a href="{chooser}">Back</a>' in compact(ann_client.get(printable, follow=True).text)


def first_blank(client):
    return re.search(r'name="blank" value="([^"]+)"', compact(client.get("/blank-sheets/").text))[1]


def test_a_condition_shows_on_the_heading_and_the_card(ann_client, lisa):
    """Lisa has 100 of shield, 50 of armor and 60 HP."""

    def shown():
        return [badges(ann_client.get(url)) for url in (lisa.get_absolute_url(), "/")]

    tap(ann_client, lisa, "play", "counters", amount=170, harm="hp")
    assert shown() == [["Ready to play"]] * 2
    assert "HP 40/60" in words(ann_client.get("/"))
    tap(ann_client, lisa, "play", "counters", amount=40, harm="hp")
    assert shown() == [["Dead"]] * 2
    tap(ann_client, lisa, "ledger", "retire")
    assert shown() == [["Dead", "Retired"]] * 2


@pytest.mark.parametrize(("search", "names"), [("sith", ["Vex"]), ("starflight lisa", ["Lisa Freeman"])])
def test_cards_name_their_game_and_are_found_by_it(ann, ann_client, lisa, search, names):
    game = GAMES["sith-war"]
    revisions.create(ann, game, game.new_draft().model_copy(update={"name": "Vex"}))
    page = ann_client.get("/", {"search": search})
    assert re.findall(r'title="([^"]+)"', compact(page.text)) == names
    assert re.search(rf"{search.split()[0]}[^<]* · <time", compact(page.text), re.IGNORECASE)
