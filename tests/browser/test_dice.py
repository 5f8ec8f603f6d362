from playwright.sync_api import expect

from tests.campaigns.acts import url
from tests.conftest import add_lisa


def test_a_gm_asks_and_a_player_rolls(open_browser, page, gm, crewmate, campaign, approved_lisa):
    """Lisa and Tam have +59 in Security."""
    add_lisa(campaign, crewmate, "Tam Okoro")
    table = open_browser(gm)
    table.set_viewport_size({"width": 1280, "height": 720})
    table.goto(url("table", campaign))
    table.get_by_label("Check", exact=True).select_option("security")
    table.get_by_label("Difficulty").select_option("Moderate")
    table.get_by_role("button", name="Ask Everyone").click()
    expect(table.locator(".answers li")).to_have_count(2)

    page.goto(url("characters:play", approved_lisa))
    page.locator(".requested").get_by_text("Table dice", exact=True).click()
    page.get_by_label("What the dice show").fill("88")
    page.get_by_role("button", name="Roll Security +59").click()
    expect(page.locator(".requested .result")).to_contain_text("Success by 12")
    table.reload()
    expect(table.locator(".answers")).to_contain_text("By 12")

    table.get_by_text("Who is best at this?").click()
    tam = table.locator("#ranking > li", has_text="Tam Okoro")
    tam.get_by_text("Add a bonus").click()
    tam.locator("label", has_text="+").first.click()
    expect(table.locator("#ranking > li").first).to_contain_text("Tam Okoro")
    expect(tam).not_to_contain_text("23%")
    table.get_by_role("button", name="Roll for Tam Okoro").click()
    expect(table.locator(".answers")).not_to_contain_text("Waiting")
    expect(tam.get_by_role("checkbox", checked=True)).to_have_count(1)
    table.get_by_text("Table dice and limits").click()
    table.locator("#dice-folds").get_by_label("What the dice show").fill("18")
    table.get_by_label("Dice", exact=True).fill("3D6 − 1")
    table.get_by_label("Dice", exact=True).press("Enter")
    expect(table.get_by_role("log")).to_contain_text("3d6 rolled 18")
    expect(table.locator("#dice-folds").get_by_label("What the dice show")).to_have_value("")


def test_a_typed_roll_counts_once_and_the_search_takes_dice(page, lisa):
    page.goto(f"{url('characters:play', lisa)}?check=security")
    page.get_by_label("DC", exact=True).fill("95")
    page.get_by_text("Table dice", exact=True).click()
    page.get_by_label("What the dice show").fill("40")
    page.locator("#roll").click()
    expect(page.locator("#result")).to_contain_text("Success by 4")
    expect(page.get_by_label("What the dice show")).to_have_value("")
    expect(page.get_by_label("DC", exact=True)).to_have_value("95")
    page.get_by_label("Find a check, or type dice").fill("2d10+3")
    page.get_by_role("button", name="Roll 2d10+3").click()
    expect(page.locator("#plain-result")).to_contain_text("2d10 rolled")
