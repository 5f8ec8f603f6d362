"""A GM at a laptop, two players on phones and a TV, on a real server that is killed in round two."""

from playwright.sync_api import expect

from campaigns.models import Campaign
from tests.browser.conftest import PHONE, session_cookie
from tests.campaigns.acts import url
from tests.campaigns.fights import fighting
from tests.campaigns.fights.fighting import counters, foe
from tests.conftest import add_lisa
from tests.sfrpg_site.backups.conftest import site as site

LAPTOP = {"width": 1280, "height": 720}
LISA, TAM = "Lisa Freeman", "Tam Okoro"
# Nobody can miss, so the server's own dice are used. Two shots of 40 drop one.
SPEMIN = {"hp": 80, "hd": 0, "attacks": [{"name": "Pseudopod", "bonus": 99, "damage": 10}]}


def button(place, name):
    return place.get_by_role("button", name=name)


def row(page, name):
    return page.locator(".combatant").filter(has=page.get_by_role("heading", name=name, exact=True))


def shoot(phone, target, word):
    """Two taps."""
    expect(phone.get_by_role("heading", name="Your turn")).to_be_visible()
    phone.get_by_role("radio", name=target).tap()
    button(phone, "Sonic Gun +11").tap()
    expect(phone.locator(".target", has_text=target)).to_contain_text(word)
    button(phone, "End turn").press("Enter")


def strike(gm, attacker, target):
    expect(row(gm, attacker)).to_contain_text("Acting")
    gm.get_by_role("radio", name=target).check()
    expect(button(gm, "Pseudopod")).to_contain_text("100%")
    button(gm, "Pseudopod").press("Enter")
    expect(gm.get_by_role("log").locator("li").first).to_contain_text(f"{attacker} strikes {target}")
    button(gm, "Next turn").press("Enter")


def test_three_rounds_against_four_foes_across_a_restart(
    site, browser, gm, ann, crewmate, campaign, approved_lisa
):
    tam = add_lisa(campaign, crewmate, TAM)
    foes = [foe(initiative=-50 * number, hidden=number == 4, **SPEMIN) for number in range(1, 5)]
    fighting.start(campaign, approved_lisa, tam, *foes)
    Campaign.objects.update(viewscreen_token="wall")
    errors = []

    def visit(user, path, **options):
        context = browser.new_context(service_workers="block", **options)
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: errors.append(error.error))
        context.add_cookies([session_cookie(user, address)] if user else [])
        page = context.new_page()
        page.goto(address + path)
        return page

    contexts = []
    try:
        with site.serving() as server:
            address, phone = f"http://127.0.0.1:{server.port}", {"viewport": PHONE, "has_touch": True}
            table, tv = (
                visit(gm, url("table", campaign), viewport=LAPTOP),
                visit(None, url("viewscreen", "wall")),
            )
            phones = {LISA: visit(ann, url("characters:play", approved_lisa), **phone)}
            phones[TAM] = visit(crewmate, url("characters:play", tam), **phone)
            first, second = (phones[name] for name in fighting.order(campaign)[:2])
            second.get_by_role("searchbox").fill("percep")
            shoot(first, "Spemin 1", "Heavily wounded")
            expect(row(table, "Spemin 1")).to_contain_text("NHP 40/80")
            expect(second.locator(".target", has_text="Spemin 1")).to_contain_text("Heavily wounded")
            expect(second.get_by_role("searchbox")).to_have_value("percep")
            expect(second.get_by_role("searchbox")).to_be_focused()
            shoot(second, "Spemin 1", "Unconscious")
            for attacker in ("Spemin 2", "Spemin 3", "Spemin 4"):
                strike(table, attacker, LISA)
            expect(phones[LISA].locator(".own-fight")).to_contain_text("Shield 70/100")
            shoot(first, "Spemin 2", "Heavily wounded")
            expect(row(tv, fighting.order(campaign)[1])).to_contain_text("Acting")
            assert not any("Spemin 4" in each.content() for each in (first, second, tv))

        expect(second.get_by_text("Offline: this page may be behind")).to_be_visible()
        with site.serving(port=server.port):
            shoot(second, "Spemin 2", "Unconscious")
            strike(table, "Spemin 3", TAM)
            row(table, "Spemin 4").get_by_role("link").click()
            button(table, "Reveal").click()
            strike(table, "Spemin 4", TAM)
            expect(tv.get_by_text("Round 3")).to_be_visible()
            shoot(first, "Spemin 4", "Heavily wounded")
            button(first, "Undo the attack").press("Enter")
            expect(row(tv, "Spemin 4")).to_contain_text("Unhurt")
            shoot(second, "Spemin 3", "Heavily wounded")
            for attacker in ("Spemin 3", "Spemin 4"):
                strike(table, attacker, LISA)
            expect(table.get_by_text("Round 4")).to_be_visible()
            assert [counters(campaign, f"Spemin {number}")["NHP"] for number in range(1, 5)] == [0, 0, 40, 80]
            assert [counters(campaign, name)["Shield"] for name in (LISA, TAM)] == [50, 80]
            button(table, "End fight").press("Enter")
            expect(first.locator(".own-fight")).to_have_count(0)
    finally:
        for context in contexts:
            context.close()
    assert errors == []


def test_ten_combatants_fit_a_laptop_screen(open_browser, gm, campaign, approved_lisa):
    fighting.start(campaign, approved_lisa, *[foe()] * 9)
    page = open_browser(gm, LAPTOP)
    page.goto(url("table", campaign))
    for part in (button(page, "Next turn"), button(page, "Sonic Gun +11"), row(page, "Spemin 9")):
        expect(part).to_be_in_viewport(ratio=1)


def test_a_refusal_gives_its_reason_and_a_target_stays_chosen(open_browser, ann, campaign, approved_lisa):
    fighting.start(campaign, approved_lisa, *[foe(**SPEMIN)] * 2)
    page = open_browser(ann, PHONE)
    page.goto(url("characters:play", approved_lisa))
    button(page, "Sonic Gun +11").click()
    expect(page.get_by_text("Tap a target first")).to_be_in_viewport()
    page.get_by_role("radio", name="Spemin 2").check()
    for word in ("Heavily wounded", "Unconscious"):
        button(page, "Sonic Gun +11").press("Enter")
        expect(page.locator(".target", has_text="Spemin 2")).to_contain_text(word)
