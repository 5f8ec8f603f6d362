from characters.services import ledger as ledger_service
from tests.builder_tab import stored
from tests.campaigns.acts import (
    approve,
    bring_in,
    claim,
    configure,
    grant,
    in_play,
    level,
    read,
    send_back,
    shift_a_point,
    url,
)
from tests.campaigns.table.gm_acts import award, retire


def tasks(client):
    return [task.text for task in client.get("/").context["tasks"]]


def test_each_person_sees_what_waits_for_them(ann_client, gm_client, crewmate_client, campaign, lisa):
    def waiting():
        return tasks(ann_client), tasks(gm_client)

    assert waiting() == (["You have no character here yet"], [])
    bring_in(ann_client, campaign, lisa)
    assert waiting() == (["Lisa Freeman is not submitted yet"], [])
    ann_client.post(url("submit", lisa))
    assert waiting() == ([], ["Lisa Freeman is waiting for your review"])
    assert tasks(crewmate_client) == ["You have no character here yet"]
    send_back(gm_client, lisa)
    assert waiting() == (["The GM asks for changes to Lisa Freeman"], [])
    assert lisa.step_url("skills") in ann_client.get("/").text
    approve(gm_client, lisa)
    assert waiting() == ([], [])
    shift_a_point(ann_client, lisa)
    assert waiting() == (["Lisa Freeman has changes to submit"], [])
    configure(gm_client, campaign, needs_approval=None)
    ann_client.post(url("hero-level", lisa), {"level": level(campaign, "Veteran").pk, "reason": "Old"})
    assert waiting() == ([], ["ann asks for the Veteran hero level for Lisa Freeman"])
    configure(gm_client, campaign, archive="")
    assert waiting() == ([], [])


def test_unspent_points_show_at_home_and_on_the_character(ann_client, gm, gm_client, campaign, approved_lisa):
    award(gm_client, campaign, approved_lisa, money="5")
    assert tasks(ann_client) == []
    award(gm_client, campaign, approved_lisa, points=12, courses=1)
    news = "Lisa Freeman has 12 points and 1 training course to spend"
    assert (tasks(ann_client), tasks(gm_client)) == ([news], [])
    assert url("characters:advance", approved_lisa) in ann_client.get("/").text
    for page in ("characters:sheet", "characters:play"):
        assert news in read(ann_client, page, approved_lisa)
        assert news not in read(gm_client, page, approved_lisa)
    ledger_service.undo(approved_lisa, gm, "", 2)
    assert tasks(ann_client) == []
    award(gm_client, campaign, approved_lisa, points=1)
    retire(approved_lisa)
    assert tasks(ann_client) == []


def test_one_tap_takes_up_a_granted_level(ann_client, gm_client, campaign, approved_lisa):
    grant(gm_client, campaign, approved_lisa, "Promising")
    news = "The GM gave Lisa Freeman the Promising hero level"
    assert tasks(ann_client) == [news]
    assert f"{news}. Use it" in read(ann_client, "characters:play", approved_lisa)
    assert ann_client.post(url("take-answer", approved_lisa)).url == approved_lisa.step_url("hero-level")
    assert (stored(approved_lisa).build.hero_points, in_play(approved_lisa).draft.build.hero_points) == (
        50,
        30,
    )
    assert tasks(ann_client) == ["Lisa Freeman has changes to submit"]


def test_using_a_level_by_hand_ends_the_news(ann_client, gm_client, campaign, approved_lisa):
    grant(gm_client, campaign, approved_lisa, "Promising")
    claim(ann_client, approved_lisa, 50)
    assert tasks(ann_client) == ["Lisa Freeman has changes to submit"]


def test_a_refusal_is_told_until_it_is_read(ann_client, gm_client, campaign, approved_lisa):
    ann_client.post(
        url("hero-level", approved_lisa), {"level": level(campaign, "Veteran").pk, "reason": "Old"}
    )
    gm_client.post(url("hero-level", approved_lisa), {"keep": ""})
    news = "The GM turned down the Veteran hero level for Lisa Freeman"
    assert f"{news}. OK" in read(ann_client, "characters:sheet", approved_lisa)
    ann_client.post(url("take-answer", approved_lisa))
    assert (tasks(ann_client), stored(approved_lisa).build.hero_points) == ([], 30)


def test_a_level_granted_after_creation_closed_says_what_to_do(
    ann_client, gm_client, campaign, approved_lisa
):
    award(gm_client, campaign, approved_lisa, money="5")
    grant(gm_client, campaign, approved_lisa, "Promising")
    assert "ask them to reopen creation" in tasks(ann_client)[0]
    assert ann_client.post(url("take-answer", approved_lisa)).status_code == 302
    assert stored(approved_lisa).build.hero_points == 30
