from playwright.sync_api import expect

from tests.campaigns.acts import url


def test_a_search_narrows_the_rules_and_clearing_it_brings_them_back(open_browser):
    page = open_browser()
    page.goto(url("characters:game-rules", "starflight"))
    box, species = page.get_by_role("searchbox"), page.get_by_role("heading", name="Veloxi")
    kit = page.locator("#reference li").filter(has_text="Vita Kit").filter(has_text="MU")

    box.fill("KIT víta")
    expect(kit).to_be_visible()
    expect(page.locator("#gear")).to_be_visible()
    expect(species).to_be_hidden()
    expect(page.locator("#species")).to_be_hidden()

    box.fill("xyzzy")
    expect(page.get_by_role("status")).to_have_text("Nothing found")
    expect(kit).to_be_hidden()

    box.fill("")
    expect(species).to_be_visible()


def test_it_knows_the_same_everyday_words_as_the_server(open_browser):
    page = open_browser()
    page.goto(url("characters:game-rules", "starflight"))
    for search, name in {
        "phobia": "Phobic",
        "a mining check": "Geology",
        "radios": "Long-Range Comm",
    }.items():
        page.get_by_role("searchbox").fill(search)
        expect(page.locator("#reference .match").filter(has_text=name).first).to_be_visible()
        expect(page.locator("#reference li").filter(has_text="Satchel").first).to_be_hidden()
