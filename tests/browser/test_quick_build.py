"""Quick builds, at phone width."""

from playwright.sync_api import expect

from campaigns.review.approval import working_sheet
from campaigns.seats import characters_in
from tests.browser import steps
from tests.browser.conftest import PHONE
from tests.browser.steps import button, on_page
from tests.pdf_tools import pdf_text

MOST_TAPS = 12


def count_taps(page):
    """The browser reports every press itself, on this page and those that follow."""
    taps = []
    page.expose_function("noteTap", lambda: taps.append(page.url))
    listen = "addEventListener('pointerdown', () => { noteTap() }, true)"
    page.add_init_script(listen)
    page.evaluate(listen)
    return taps


def test_a_new_player_submits_a_legal_doctor_in_few_taps(open_browser, campaign):
    page = open_browser(viewport=PHONE, has_touch=True)
    page.goto(campaign.invites.get().get_absolute_url())
    steps.sign_up(page, "pia")
    on_page(page, campaign.name)

    taps = count_taps(page)
    button(page, "New character").tap()
    on_page(page, "Who is this character?")
    page.get_by_role("radio", name="Doctor").tap()
    button(page, "Finish for me").tap()
    button(page, "Submit for approval").tap()
    expect(page.get_by_text("The build is waiting for the GM.")).to_be_visible()

    assert 0 < len(taps) <= MOST_TAPS
    doctor = characters_in(campaign).get(owner__username="pia")
    assert (doctor.draft().build.role, doctor.seat.state) == ("doctor", "submitted")
    assert working_sheet(doctor).legal


def test_a_gm_makes_four_opponents_and_prints_their_cards(open_browser, gm, campaign, hidden_npc):
    page = open_browser(gm, viewport=PHONE)
    page.goto(campaign.get_absolute_url())
    button(page, "More").click()
    page.get_by_role("link", name="Generate NPCs or PCs").click()
    page.get_by_label("Role").select_option(label="Pirate")
    page.get_by_label("How many").fill("4")
    button(page, "Generate").click()
    expect(page.get_by_text("Hidden NPC")).to_have_count(4)
    page.get_by_role("link", name="Print their cards").click()
    with page.expect_download() as download:
        page.locator("form", has=page.get_by_role("group", name="NPCs")).get_by_text("Download PDF").click()

    cards = " ".join(pdf_text(download.value.path().read_bytes()).split())
    pirates = characters_in(campaign).exclude(pk=hidden_npc.pk)
    assert [str(pirate) in cards for pirate in pirates] == [True] * 4
    assert cards.count("Pirate · hero level 30") == 4
    assert str(hidden_npc) not in cards
