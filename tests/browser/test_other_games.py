"""Each further game, from a blank character on a phone to an approved, printed sheet."""

import pytest
from playwright.sync_api import expect

from campaigns.setup import services as setup
from characters.rules.files import character_file
from characters.rules.installed import GAMES
from characters.services import revisions
from tests.browser.conftest import PHONE
from tests.browser.games import hero, sith_war, starsiege
from tests.browser.steps import button, crew_row, follow, open_step, printed, submit
from tests.pdf_tools import page_count, pdf_text

# Each game's builder, and figures worked out from its rules, as they follow one another on paper.
BUILDS = {
    # Vitality 3 levels of 4 + 2, Wounds, Defense 10 + 3 + 4, DR, Initiative; then attacks and saves.
    "sith-war": (sith_war, ["18 14 17 0 +4", "+2 +4 +6 +5 +7 +2"]),
    # The Attributes of Ratings 14, 7, 9, 9, 6 and 8; then their conversion.
    "starsiege": (starsiege, ["+1 -1 +0 +0 -1 -1", "14 7 14 9 9 7"]),
    # STR to PRE, with DEX +6 from Very Nimble and CON +6 from Very Hardy; then SPD 3's phases.
    "hero": (hero, ["12 18 18 13 14 18", "4, 8, 12"]),
}


@pytest.mark.parametrize("key", BUILDS)
def test_a_character_is_built_by_hand_approved_and_printed(open_browser, gm, ann, key):
    by_hand, figures = BUILDS[key]
    campaign = setup.create(gm, GAMES[key], "Second Table")
    campaign.memberships.create(user=ann)
    player, referee = open_browser(ann, PHONE), open_browser(gm)

    player.goto(campaign.get_absolute_url())
    button(player, "New character").click()
    name = by_hand.build_by_hand(player)
    submit(player)

    referee.goto(campaign.get_absolute_url())
    follow(referee, f"Review {name}")
    expect(referee.get_by_text("Every rule is met")).to_be_visible()
    expect(referee.get_by_role("heading", name="Dice", exact=True)).to_have_count(int(key == "starsiege"))
    button(referee, "Approve").click()
    expect(crew_row(referee, name)).to_contain_text("Approved")

    pdf = printed(player)
    text = " ".join(pdf_text(pdf).split())
    assert page_count(pdf) == 2
    for expected in (name, "Second Table", "Approved", *figures):
        assert expected in text


def test_a_sith_war_skills_finding_opens_its_level(page, ann):
    draft = character_file.read(GAMES["sith-war"].sample()).draft
    for level in draft.build.levels[1:]:
        level.skills.clear()
    open_step(page, revisions.create(ann, GAMES["sith-war"], draft), "force")

    # The first arrives from another step, which would show level 2. The second stays on the page.
    for level in (3, 2):
        page.get_by_role("link", name=f"Level {level} skills:").click()
        expect(page.get_by_role("heading", name=f"Level {level} ")).to_be_visible()
        expect(page.get_by_role("radio", name=f"Level {level}")).to_be_checked()
