"""A GM at a laptop and two players on phones, from no accounts to an approved crew and a printed sheet."""

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.conftest import PHONE
from tests.browser.steps import (
    button,
    crew_row,
    die,
    field,
    follow,
    go_next,
    on_page,
    printed,
    submit,
    unfold,
)
from tests.pdf_tools import page_count, pdf_text

CAMPAIGN = "Arth Patrol"
TAM, LISA = "Tam Okoro", "Lisa Freeman"
COMMENT = "A doctor needs less <Security> and more Inspire."


def start_campaign(gm):
    """Makes 50 hero points the default, and returns the invitation link."""
    gm.goto("/")
    steps.sign_up(gm, "gwen")
    follow(gm, "Campaigns")
    gm.get_by_label("Campaign name").fill(CAMPAIGN)
    button(gm, "Start campaign").click()
    follow(gm, "Manage")
    follow(gm, "Hero levels")
    gm.get_by_role("group", name="Promising").get_by_label("Default").check()
    button(gm, "Save hero levels").click()
    follow(gm, "People")
    invitation = field(gm, "Invitation link").input_value()
    follow(gm, "Crew")
    return invitation


def join(player, invitation, username):
    player.goto(invitation)
    steps.sign_up(player, username)
    on_page(player, CAMPAIGN)


def build_tam(player):
    button(player, "New character").click()
    on_page(player, "Who is this character?")
    field(player, "Name").fill(TAM)
    go_next(player, "Choose a species")
    player.get_by_role("radio", name="Human").check()
    go_next(player, "Pick your traits")
    expect(player.locator("#balance")).to_contain_text("General pool 50")
    unfold(player, "Variable traits")
    button(player, "Add Nerves as a Talent").click()
    button(player, "Add Temper as a Complication").click()
    go_next(player, "Roll your Disciplines")
    player.get_by_role("radio", name="Take the averages").check()
    go_next(player, "Roll your Attributes")
    for purpose in ("physical", "mental"):
        steps.enter_table_dice(player, purpose, steps.LISA_DICE[purpose])
        button(player, f"Split evenly: {purpose.title()} pool").click()
    for group, roll in steps.LISA_ATTRIBUTES.items():
        die(player, group, roll).check()
    go_next(player, "Spend your points on skills")
    button(player, "All remaining: Add to Science").press("Enter")
    for group in (*steps.LISA_DISCIPLINES, *steps.LISA_ATTRIBUTES):
        if group != "Command":  # its average is 0
            button(player, f"Split evenly: {group}").press("Enter")  # each slides into the last one's place
    player.get_by_role("button", name="View sheet").click()
    follow(player, TAM)


def bring_in_lisa(player):
    board = player.url
    follow(player, "Characters")
    button(player, "Add Lisa Freeman as a sample").click()
    on_page(player, LISA)
    player.goto(board)
    button(player, "More").click()
    follow(player, "Bring in a character")
    follow(player, LISA)
    expect(player.get_by_text("It breaks no rule.")).to_be_visible()
    button(player, "Bring it in").click()


def send_lisa_back(gm):
    follow(gm, f"Review {LISA}")
    expect(gm.get_by_text("Made elsewhere: table dice")).to_have_count(3)
    gm.get_by_text("Ask for changes").click()
    gm.get_by_label("The step concerned").select_option(label="Skills")
    gm.get_by_label("What should change?").fill(COMMENT)
    button(gm, "Send back").click()
    expect(crew_row(gm, LISA)).to_contain_text("Changes requested")


def fix_lisa(player):
    follow(player, "Characters")
    follow(player, "See why")
    on_page(player, "Spend your points on skills")
    expect(player.get_by_text(COMMENT)).to_be_visible()
    unfold(player, "Command")
    field(player, "Security").fill("40")
    field(player, "Inspire").fill("50")
    follow(player, "Submit again")


def approve(gm, name, hero_points):
    follow(gm, f"Review {name}")
    expect(gm.get_by_text(f"Claims {hero_points} of the 50 hero points")).to_be_visible()
    button(gm, "Approve").click()
    expect(crew_row(gm, name)).to_contain_text("Approved")


def test_a_gm_and_two_players_get_from_nothing_to_an_approved_crew(open_browser):
    gm, pia, raj = open_browser(), open_browser(viewport=PHONE), open_browser(viewport=PHONE)
    invitation = start_campaign(gm)
    join(raj, invitation, "raj")
    bring_in_lisa(raj)
    submit(raj)

    # The GM touches nothing while a whole row is added to the board around the focused link.
    review_lisa = gm.get_by_role("link", name=f"Review {LISA}")
    review_lisa.focus()
    join(pia, invitation, "pia")
    build_tam(pia)
    submit(pia)
    expect(crew_row(gm, TAM)).to_contain_text("Submitted")
    expect(review_lisa).to_be_focused()

    send_lisa_back(gm)
    fix_lisa(raj)
    submit(raj)
    approve(gm, TAM, hero_points=50)
    approve(gm, LISA, hero_points=30)

    follow(pia, CAMPAIGN)
    follow(pia, LISA)
    on_page(pia, LISA)
    expect(button(pia, "RAB +10")).to_be_visible()  # Security 40 ÷ 10 + Finesse 60 ÷ 10
    expect(pia.get_by_role("link", name="Edit")).to_have_count(0)

    pdf = printed(raj)
    text = " ".join(pdf_text(pdf).split())
    assert page_count(pdf) == 2
    assert LISA in text
    assert "Approved" in text
    assert "+5 +10 +6 +6 +6" in text  # MAB and RAB, each 1 below the book's Lisa, then the saves
