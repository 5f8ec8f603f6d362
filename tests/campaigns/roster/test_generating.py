"""The generator's pages, in a campaign and outside one."""

from uuid import uuid4

import pytest

from campaigns.review.approval import working_sheet
from campaigns.seats import characters_in
from characters.models import Character
from tests.builder_tab import FormReader, Tab, stored
from tests.campaigns.acts import configure, level, read, url, words

ALONE = url("characters:generate", "starflight")


def order(campaign, **changes):
    standard = level(campaign, "Standard").pk
    return {"batch": uuid4(), "hero_points": standard, "count": 2, "kind": "npc"} | changes


def generate(client, campaign, **changes):
    return client.post(url("generate", campaign), order(campaign, **changes))


def test_npcs_are_as_ordered_and_independent(gm_client, campaign):
    seasoned = level(campaign, "Seasoned")
    generate(
        gm_client, campaign, species="thrynn", role="pirate", life_stage="old-aged", hero_points=seasoned.pk
    )
    first, second = characters_in(campaign)
    for npc in (first, second):
        build = npc.draft().build
        assert (build.species, build.role, build.life_stage) == ("thrynn", "pirate", "old-aged")
        assert (build.kind, build.hero_points, npc.seat.hero_level) == ("npc", 250, seasoned)
        assert build.equipment
        assert working_sheet(npc).legal
    untouched = second.draft()
    assert "" != first.draft().name != untouched.name
    Tab(gm_client, first, "concept").post({"name": "Red Sskarr"})
    assert (stored(first).name, stored(second)) == ("Red Sskarr", untouched)


def test_players_see_no_trace_of_them(gm_client, ann_client, campaign):
    pages = ("board", "activity", "print")
    before = [read(ann_client, page, campaign) for page in pages]
    made = generate(gm_client, campaign)
    assert "2 new characters" in words(gm_client.get(made.url))
    assert [read(ann_client, page, campaign) for page in pages] == before
    assert ann_client.get(made.url).status_code == 403
    assert [ann_client.get(npc.get_absolute_url()).status_code for npc in characters_in(campaign)] == [
        404
    ] * 2


def test_a_player_cannot_generate(ann_client, campaign):
    assert generate(ann_client, campaign).status_code == 403
    assert not Character.objects.exists()


def test_fifty_at_once_all_reach_the_list(gm_client, campaign):
    made = generate(gm_client, campaign, count=50)
    assert "50 new characters" in words(gm_client.get(made.url))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"count": 51}, "50"),
        ({"count": 0}, "1"),
        ({"species": "uhlek"}, "uhlek is not one of the available choices"),
        ({"species": "android", "life_stage": "child"}, "a synthetic is always an Adult"),
        ({"kind": "pc", "species": "veloxi"}, "The GM does not allow Veloxi."),
        ({"kind": "pc", "life_stage": "child"}, "The GM does not allow the Child life stage."),
    ],
)
def test_a_refusal_gives_its_cause_and_makes_nothing(gm_client, campaign, changes, cause):
    configure(gm_client, campaign, allowed_species=["human", "android"])
    page = generate(gm_client, campaign, **changes)
    ((message,),) = page.context["form"].errors.values()
    assert cause in message
    assert message in words(page)
    assert not Character.objects.exists()


def test_a_form_sent_twice_makes_one_batch(gm_client, campaign):
    batch = uuid4()
    first, again = (generate(gm_client, campaign, batch=batch) for _ in range(2))
    assert (again.url, Character.objects.count()) == (first.url, 2)
    generate(gm_client, campaign, batch=batch, role="trader")
    assert Character.objects.count() == 4


def test_outside_a_campaign_each_fresh_form_makes_one_batch(ann, ann_client):
    for _ in range(2):
        form = FormReader(ann_client.get(ALONE).text).values | {"count": 1}
        assert [ann_client.post(ALONE, form).status_code for _ in range(2)] == [302, 302]
    assert [(each.owner, each.draft().build.kind) for each in Character.objects.all()] == [(ann, "npc")] * 2
