"""Awards in a game with levels. Tessaly is approved at level 3."""

import pytest

from campaigns.models import Seat
from campaigns.review import approval
from campaigns.roster import services as roster
from campaigns.setup import services as setup
from campaigns.waiting import waiting_for
from characters.games.sith_war.rules.game import SITH_WAR
from tests.builder_tab import Tab, stored
from tests.campaigns.acts import approve, confirm, fresh, in_play, url, words
from tests.campaigns.evening.endings import begin, page_of, publish
from tests.campaigns.table.gm_acts import award, award_form
from tests.characters.any_draft import sample


@pytest.fixture
def rim(gm):
    return setup.create(gm, SITH_WAR, "The Rim")


@pytest.fixture
def pair(rim, ann, gm_client):
    member = rim.memberships.create(user=ann)
    characters = [roster.add(member, sample(SITH_WAR)) for _ in range(2)]
    for each in characters:
        approval.submit(each, ann)
        approve(gm_client, each)
    return characters


def granted(*characters):
    return [Seat.objects.get(pk=each.pk).hero_level.points for each in characters]


def news(user):
    return [task.text for task in waiting_for(user) if "level" in task.text]


def reverse(client, campaign, level):
    shares = " ".join(f"level.{row.pk}" for row in campaign.granted_levels.filter(level=level))
    return client.post(url("reverse-award", campaign), {"shares": shares})


def test_an_award_that_leaves_creation_open_is_listed_and_reversed(gm_client, rim, pair):
    award(gm_client, rim, *pair, credits="250")
    page = words(gm_client.get(url("awards", rim)))
    assert "Awarded 250 credits" in page.partition("Recent awards")[2]
    assert ("None yet" in page, "closes creation" in page) == (False, False)
    gm_client.post(url("reverse-award", rim), {"shares": " ".join(f"{each.pk}.1" for each in pair)})
    assert "None yet" in words(gm_client.get(url("awards", rim)))


def test_starflight_has_no_levels_and_its_awards_close_creation(gm_client, campaign):
    page = words(gm_client.get(url("awards", campaign)))
    assert ("closes creation" in page, "Grant each a level" in page) == (True, False)


def test_a_level_reaches_each_once_and_can_be_taken_back(gm_client, ann, ann_client, rim, pair):
    posted = award_form(*pair, next_level="on")
    for _tap in range(2):
        assert gm_client.post(url("awards", rim), posted).status_code == 302
    told = f"The GM granted {pair[0]} level 4"
    assert (granted(*pair), news(ann)) == ([4, 4], [told, told])
    assert told in words(ann_client.get(pair[0].get_absolute_url(), follow=True))
    assert "Granted a level" in words(gm_client.get(url("awards", rim))).partition("Recent awards")[2]
    ann_client.post(url("take-answer", pair[0]))
    assert [stored(each).build.level for each in pair] == [4, 3]

    for _tap in range(2):
        reverse(gm_client, rim, 4)
    assert (granted(*pair), news(ann)) == ([3, 3], [f"The GM took back level 4 from {pair[0]}"])
    ann_client.post(url("take-answer", pair[0]))
    assert stored(pair[0]).build.level == 3
    assert not rim.events.filter(kind="reward").exists()


def test_levels_are_taken_back_latest_first(gm_client, ann, rim, pair):
    for _evening in range(2):
        award(gm_client, rim, *pair, next_level="on")
    assert "since been granted level 5" in words(reverse(gm_client, rim, 4))
    assert granted(*pair) == [5, 5]
    reverse(gm_client, rim, 5)
    assert news(ann) == [f"The GM granted {each} level 4" for each in pair]
    reverse(gm_client, rim, 4)
    assert granted(*pair) == [3, 3]


def test_nobody_gets_anything_if_one_is_at_the_top(gm_client, rim, pair):
    Seat.objects.filter(pk=pair[1].pk).update(hero_level=rim.hero_levels.get(points=20))
    assert "Level 20 is the highest" in words(award(gm_client, rim, *pair, next_level="on", credits="5"))
    assert (granted(*pair), pair[0].ledger.exists()) == ([3, 20], False)


def test_an_approved_level_is_no_part_of_creation_and_is_warned_of(gm_client, ann, ann_client, rim, pair):
    tessaly = pair[0]
    award(gm_client, rim, tessaly, next_level="on", credits="5")
    ann_client.post(url("take-answer", tessaly))
    Tab(ann_client, tessaly, "classes").press("finish")
    approval.submit(fresh(tessaly), ann)
    approve(gm_client, tessaly)
    assert in_play(tessaly).sheet.level == 4
    ledger = words(ann_client.get(url("characters:ledger", tessaly), follow=True))
    assert "Created with 3 levels" in ledger
    assert "worth 3 at creation, and is worth 4 now" in ledger
    question = reverse(gm_client, rim, 4)
    assert ("is approved at level 4" in words(question), granted(tessaly)) == (True, [4])
    confirm(gm_client, question)
    assert granted(tessaly) == [3]


def test_ending_the_evening_grants_a_level_once(gm_client, rim, pair):
    evening = begin(gm_client, rim)
    assert "closes creation" not in words(gm_client.get(page_of(evening)))
    for _tap in range(2):
        recap = publish(gm_client, evening, next_level="on", to=[each.pk for each in pair])
    assert granted(*pair) == [4, 4]
    assert f"{pair[0]} was granted level 4" in words(recap)
