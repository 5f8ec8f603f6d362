"""A GM extends the catalogue, a player builds with it, and a later change moves one character of two."""

import re

from playwright.sync_api import expect

from campaigns.review import approval
from campaigns.roster import services as roster
from characters.models import Character
from tests.browser import steps
from tests.browser.steps import button, field
from tests.campaigns.acts import url
from tests.pdf_tools import page_texts


def start_adding(gm, noun, name):
    gm.get_by_role("link", name=f"Add {noun}").click()
    field(gm, "Name").fill(name)


def save(gm, noun, name):
    button(gm, f"Save {noun}").click()
    expect(gm.get_by_text(f"{name} is saved.")).to_be_visible()


def add_entries(gm):
    start_adding(gm, "species", "Spemin")
    field(gm, "Durability").fill("4")
    field(gm, "Learning Rate").fill("3")
    for discipline in ("Science", "Navigation", "Engineering", "Communications", "Medicine"):
        for part, value in (("Average", "20"), ("Maximum", "120")):
            gm.get_by_role("group", name=discipline, exact=True).get_by_label(part).fill(value)
    row = gm.get_by_role("group", name="Compulsory traits 1", exact=True)
    row.get_by_label("Trait").select_option("Phobic")
    row.get_by_role("radio", name="minus").check()
    field(row, "Points").fill("10")
    expect(gm.get_by_role("group", name=re.compile(r"^Compulsory traits \d"))).to_have_count(2)
    save(gm, "species", "Spemin")

    start_adding(gm, "skill", "Grovelling")
    gm.get_by_label("Discipline or Attribute").select_option("Communications")
    save(gm, "skill", "Grovelling")

    start_adding(gm, "item", "Slime Gun")
    gm.get_by_label("Kind").select_option("Weapon")
    field(gm, "Price (MU)").fill("2,50")
    field(gm, "Damage").fill("17")
    save(gm, "item", "Slime Gun")


def build_blob(player, ann):
    button(player, "New character").click()
    field(player, "Name").fill("Blob")
    steps.go_next(player, "Choose a species")
    player.get_by_role("radio", name="Spemin").check()
    steps.go_next(player, "Pick your traits")
    expect(field(player, "Phobic points")).to_have_value("10")
    steps.go_next(player, "Roll your Disciplines")
    player.get_by_role("radio", name="Take the averages").check()
    steps.go_next(player, "Roll your Attributes")
    steps.go_next(player, "Spend your points on skills")
    steps.unfold(player, "Communications")
    field(player, "Grovelling").fill("20")
    steps.go_next(player, "Describe your character")
    blob = Character.objects.get(owner=ann)
    steps.open_step(player, blob, "equipment")
    steps.open_aisles(player, "Weapons")
    steps.buy_button(player, "Slime Gun").click()
    expect(field(player, "Slime Gun quantity")).to_have_value("1")
    player.locator("button[value=finish]").click()
    steps.on_page(player, "Blob")
    button(player, "Submit for approval").click()
    expect(player.get_by_text("The build is waiting for the GM.")).to_be_visible()
    return blob


def expect_hit_points(page, character, hit_points):
    page.goto(character.get_absolute_url())
    expect(button(page, f"HP {hit_points}")).to_be_visible()
    printed = " ".join(page_texts(page.request.get(url("characters:pdf", character, "a4")).body()))
    assert all(name in printed for name in ("Spemin", "Phobic", "Grovelling", "Slime Gun"))
    assert f"WILLPOWER {hit_points} {hit_points} " in printed  # HP and NHP lead the row under these headings


def test_house_rules_from_entry_to_print(open_browser, campaign, gm, ann, crewmate):
    gms, player = open_browser(gm), open_browser(ann)
    gms.goto(url("house-rules", campaign))
    add_entries(gms)
    player.goto(campaign.get_absolute_url())
    blob = build_blob(player, ann)
    gms.goto(url("review", blob))
    button(gms, "Approve").click()
    twin_draft = steps.stored(blob).model_copy(update={"name": "Twin"})
    twin = roster.add(campaign.memberships.get(user=crewmate), twin_draft)
    approval.submit(twin, crewmate)
    approval.approve(twin, gm, approval.version_of(twin.seat), {})

    gms.goto(url("house-rules", campaign))
    gms.get_by_role("link", name="Edit Spemin").click()
    field(gms, "Durability").fill("7")
    save(gms, "species", "Spemin")
    gms.get_by_role("link", name="Preview").click()
    expect(gms.locator("section").get_by_text("Durability 4 to 7", exact=True)).to_be_visible()
    expect(gms.get_by_text("HP 40 to 70", exact=True)).to_have_count(2)  # ten times Durability
    gms.get_by_role("checkbox", name="Twin").uncheck()
    button(gms, "Apply").click()

    expect_hit_points(player, blob, 70)
    expect(player.get_by_text("older rules")).to_have_count(0)
    expect_hit_points(gms, twin, 40)
    expect(gms.get_by_text("on the campaign's older rules")).to_be_visible()
