"""The manual's pictures. Run by scripts/screenshots, and not part of the suite."""

from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from django.urls import reverse
from PIL import Image
from playwright.sync_api import expect

from campaigns.fights.services import Newcomer
from campaigns.house_rules import services as rule_changes
from campaigns.review import approval
from campaigns.seats import pcs_in
from campaigns.setup import sample
from characters.rules.installed import DEFAULT_GAME
from characters.services import revisions
from tests.browser.conftest import PHONE
from tests.browser.steps import button, field, saved
from tests.campaigns.acts import url
from tests.campaigns.fights import fighting
from tests.conftest import client_of
from tests.pdf_tools import raster

IMAGES = Path(__file__).parents[2] / "docs" / "images"
LAPTOP = {"width": 1100, "height": 850}


def save(image, name):
    """A palette makes the file about a third of the size."""
    image.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE).save(
        IMAGES / f"{name}.png", optimize=True
    )


def shoot(page, name, top=None):
    """The window, scrolled to the start of the page, or until the selector `top` is under the header."""
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    page.mouse.move(0, 0)
    if top:
        page.locator(top).evaluate("place => scrollTo(0, place.getBoundingClientRect().top - 62)")
    save(Image.open(BytesIO(page.screenshot(animations="disabled"))), name)


@pytest.fixture
def visit(open_browser):
    def visit(user, address, viewport=LAPTOP):
        page = open_browser(user, viewport, color_scheme="dark", reduced_motion="reduce")
        page.goto(address)
        return page

    return visit


@pytest.fixture
def sample_campaign(gm):
    return sample.create(gm, DEFAULT_GAME, Random(1))


def test_render_the_builder(visit, ann, lisa):
    page = visit(ann, lisa.step_url("skills") + "#skills.inspire", {"width": 1280, "height": 850})
    field(page, "Inspire").fill("30")
    saved(page)
    page.reload()
    shoot(page, "builder")


def test_render_the_first_step(visit, ann, blank):
    page = visit(ann, blank.step_url("concept"), PHONE)
    page.get_by_role("radio", name="Science Officer").check()
    saved(page)
    shoot(page, "concept")


def test_render_a_check_and_damage(visit, ann, approved_lisa):
    page = visit(ann, url("characters:play", approved_lisa), PHONE)
    page.get_by_label("Amount").fill("30")
    button(page, "Lethal damage").click()
    expect(page.locator("#counters")).to_contain_text("Shield 70 / 100")
    shoot(page, "damage")
    page.locator("#groups").get_by_text("Command", exact=True).click()
    page.locator("#groups").get_by_role("link", name="Security +59").click()
    page.get_by_label("Against").select_option(label="Easy (95)")
    expect(page.locator("#odds")).to_contain_text("63%")
    shoot(page, "check", "section:has(#odds)")


def test_render_the_crew_board(visit, gm, sample_campaign):
    shoot(visit(gm, sample_campaign.get_absolute_url(), LAPTOP | {"height": 1000}), "board")


def test_render_a_fight(visit, gm, sample_campaign, dice_show):
    crew = list(pcs_in(sample_campaign))[:4]
    known = {each.name: each for each in sample_campaign.fight_rules.stat_block_model.bestiary().values()}
    foes = [Newcomer(known["Spemin captain"]), *(Newcomer(known["Spemin"], hidden=not n) for n in range(3))]
    fighting.start(sample_campaign, *crew, *foes)
    client = client_of(gm)
    dice_show(68)
    fighting.attack(client, sample_campaign, str(crew[0]), "Spemin 1")
    dice_show(81)
    fighting.attack(client, sample_campaign, "Spemin 2", str(crew[1]))
    while fighting.acting(sample_campaign)[1] != str(crew[1]):
        fighting.next_turn(client, sample_campaign)
    aim = f"?at={fighting.named(sample_campaign, 'Spemin 2').key}"
    shoot(visit(gm, url("table", sample_campaign) + aim, {"width": 1280, "height": 720}), "fight")
    shoot(visit(gm, url("characters:play", crew[1]) + aim, PHONE), "attack")


def test_render_the_table(visit, gm, sample_campaign):
    shoot(visit(gm, url("table", sample_campaign) + "?check=perception&target=65"), "screen")


def test_render_the_awards(visit, gm, sample_campaign):
    page = visit(gm, url("awards", sample_campaign))
    page.get_by_role("button", name="Tick everyone in play").click()
    page.get_by_label("Points", exact=True).fill("5")
    page.get_by_label("Reason").fill("Saved the convoy")
    shoot(page, "awards")


def test_render_a_rule_change(visit, gm, campaign, approved_lisa):
    options = {**DEFAULT_GAME.campaign_rules, "free_outfit": False}
    rule_changes.propose(campaign, gm, DEFAULT_GAME.rulebook(options))
    shoot(visit(gm, url("rule-changes", campaign)), "rule-change")


def test_render_the_review(visit, ann, gm, approved_lisa):
    with revisions.editing(approved_lisa, ann) as edit:
        edit.draft.build.skills |= {"inspire": 30, "security": 60}
        edit.commit(step="skills")
    approval.submit(approved_lisa, ann)
    shoot(visit(gm, url("review", approved_lisa), {"width": 1020, "height": 1000}), "review")


def test_render_the_sheet(ann_client, lisa):
    pdf = ann_client.get(reverse("characters:pdf", args=[lisa.pk, "letter"])).content
    save(raster(pdf), "sheet")
