from uuid import uuid4

import pytest

from campaigns.roster import loans
from campaigns.setup import services as setup
from characters.models import RolledCheck, store_rulebook
from characters.rules.installed import DEFAULT_GAME
from tests.campaigns.acts import in_play, read, url, words
from tests.campaigns.posts.crewing import appoint, commission, press, refitted
from tests.conftest import add_lisa


@pytest.fixture
def officer(ship, gm, approved_lisa):
    appoint(gm, approved_lisa, "doctor", "navigator")
    return approved_lisa


def bonus(character, key):
    return next(
        each.bonus.value for each in DEFAULT_GAME.play.checks(in_play(character).sheet) if each.key == key
    )


def test_the_ship_tab_comes_with_the_ship(campaign, gm, ann_client, approved_lisa):
    assert "Play Sheet Gear More" in read(ann_client, "characters:play", approved_lisa)
    assert ann_client.get(url("character-ship", approved_lisa)).url == url("characters:play", approved_lisa)
    commission(campaign, gm)
    page = read(ann_client, "character-ship", approved_lisa)
    assert "Play Sheet Gear Ship More" in page
    assert "Armor 250/250" in page
    assert "Lisa Freeman holds no post" in page


def test_an_order_rolls_its_check_once_and_shows_the_result(ann_client, officer):
    tap = {"post": "doctor", "order": "treat", "target": "65", "typed": "90", "operation": uuid4().hex}
    for _tap in range(2):
        press(ann_client, "roll-order", officer, **tap)
    rolled, total = RolledCheck.objects.get(), 90 + bonus(officer, "treatment")
    assert (rolled.key, rolled.total, rolled.target) == ("treatment", total, 65)
    for page in ("character-ship", "characters:play"):
        assert f"Treat (Treatment) {total} Success by {total - 65}" in read(ann_client, page, officer)


def test_a_borrower_rolls_against_the_dc_of_the_rules(campaign, ann, crewmate, crewmate_client, officer):
    loans.lend(officer, ann, str(campaign.memberships.get(user=crewmate).pk))
    assert "Astrogation · DC 125" in read(crewmate_client, "character-ship", officer)
    press(crewmate_client, "roll-order", officer, post="navigator", order="fix-position", target="5")
    assert RolledCheck.objects.values_list("key", "target", "rolled_by").get() == (
        "astrogation",
        125,
        crewmate.pk,
    )


def test_an_order_needs_its_post_and_its_weapon(ship, ann_client, officer):
    for post, order, reason in [
        ("captain", "inspire", "no longer the Captain"),
        ("doctor", "inspire", "The Doctor has no such order"),
        ("navigator", "fire-lasers", "No laser is fitted"),
    ]:
        assert reason in words(press(ann_client, "roll-order", officer, post=post, order=order))
    assert not RolledCheck.objects.exists()
    refitted(ship, classes={"engine": 1, "laser": 2})
    assert "Marksmanship · 210 damage" in read(ann_client, "character-ship", officer)
    press(ann_client, "roll-order", officer, post="navigator", order="fire-lasers")
    assert RolledCheck.objects.get().key == "marksmanship"


def test_the_discipline_stands_in_for_a_retired_skill(gm, gm_client):
    campaign = setup.create(gm, DEFAULT_GAME, "House")
    skill = campaign.rules.catalogue.skills_by_key["distress"].model_dump(mode="json") | {"retired": True}
    campaign.rulebook_id = store_rulebook(DEFAULT_GAME, DEFAULT_GAME.rulebook({"house": {"skills": [skill]}}))
    campaign.save()
    commission(campaign, gm)
    appoint(gm, pc := add_lisa(campaign, gm, "Sparks"), "communications")
    press(gm_client, "roll-order", pc, post="communications", order="distress", typed="50")
    rolled, score = RolledCheck.objects.get(), in_play(pc).sheet.groups["communications"].score.value
    assert (rolled.name, rolled.total) == ("Distress call (Communications)", 50 + score // 10)
