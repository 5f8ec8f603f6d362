"""Lisa has 60 HP, behind 100 of shield and 50 of armor."""

from campaigns.review import hero_levels
from tests.campaigns.acts import fresh, in_play, read, url, words
from tests.campaigns.table.gm_acts import kill, tap


def screen(client, campaign):
    shown = client.get(url("table", campaign)).context["screen"]
    return [[each.view.draft.title for each in group] for group in (shown.actors, shown.dead)]


def test_the_dead_leave_the_order_until_the_hit_is_undone(gm_client, campaign, approved_lisa, tam):
    tap(gm_client, campaign, approved_lisa, harm="hp", amount=210)
    assert screen(gm_client, campaign) == [["Tam Okoro"], ["Lisa Freeman"]]
    page = read(gm_client, "table", campaign)
    assert "Undo “Took 210 lethal damage" in page
    assert "Retire Lisa Freeman" in page
    tap(gm_client, campaign, approved_lisa, undo=1)
    assert screen(gm_client, campaign) == [["Lisa Freeman", "Tam Okoro"], []]
    assert "no longer dead" in words(gm_client.post(url("retire", approved_lisa)))


def test_the_unconscious_keep_their_place(gm_client, campaign, approved_lisa):
    tap(gm_client, campaign, approved_lisa, harm="nhp", amount=210)
    assert screen(gm_client, campaign) == [["Lisa Freeman"], []]


def test_the_dead_do_not_set_a_newcomers_level(approved_lisa, tam):
    assert hero_levels.catch_up(fresh(tam).seat).weakest == approved_lisa
    kill(approved_lisa)
    assert hero_levels.catch_up(fresh(tam).seat) is None


def test_retirement_is_offered_and_taken_once(ann_client, gm_client, crewmate_client, approved_lisa):
    kill(approved_lisa)
    offer = "Lisa Freeman has died"
    assert offer in read(ann_client, "characters:play", approved_lisa)
    assert offer in words(ann_client.get("/"))
    assert offer in read(gm_client, "characters:sheet", approved_lisa)
    assert offer not in read(crewmate_client, "characters:sheet", approved_lisa)
    for _tap in range(2):
        assert ann_client.post(url("retire", approved_lisa)).status_code == 302
    assert [each.kind for each in in_play(approved_lisa).draft.ledger] == ["counters", "retirement"]
    assert offer not in words(ann_client.get("/"))


def test_a_character_with_no_campaign_is_offered_it_too(ann_client, lisa):
    assert "has died" not in read(ann_client, "characters:play", lisa)
    kill(lisa)
    assert "Lisa Freeman has died. Retire" in read(ann_client, "characters:play", lisa)
