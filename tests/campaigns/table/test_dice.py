"""Plain dice, and rolls that are typed in. Lisa has +59 in Security."""

from uuid import uuid4

import pytest

from characters.models import RolledCheck
from tests.campaigns.acts import read, url, words
from tests.campaigns.table.gm_acts import tap


def post(client, address, **values):
    return client.post(address, {"operation": uuid4(), **values})


def test_a_character_in_no_campaign_rolls_what_is_searched_for(ann_client, lisa, dice_show):
    dice_show(4)
    address, operation = url("characters:play", lisa), uuid4()
    assert "Roll 1d8+1d6-1" in words(ann_client.get(address, {"search": "1D8 + 1d6 − 1"}))
    assert "2 to 1,000 sides" in words(ann_client.get(address, {"search": "d1"}))
    for _retry in range(2):
        reply = post(ann_client, address, form="dice", dice="1d8+1d6-1", operation=operation)
    assert (lisa.checks.get().total, lisa.checks.get().faces) == (7, [4, 4])
    assert ann_client.get(reply.url).context["page"].dice_result == lisa.checks.get()
    post(ann_client, address, form="dice", dice="2d10+3", typed="20")
    assert lisa.checks.get(is_typed=True).total == 23


def test_a_player_rolls_at_the_table_once_and_may_keep_it_secret(
    ann_client, crewmate_client, gm_client, campaign
):
    operation, before = uuid4(), crewmate_client.get(url("rolls", campaign)).context["member"].version
    for _retry in range(2):
        post(ann_client, url("roll-dice", campaign), dice="3d7", secret="on", operation=operation)
    assert 3 <= RolledCheck.objects.get().total <= 21
    seen = ["3d7" in read(each, "rolls", campaign) for each in (ann_client, gm_client, crewmate_client)]
    assert seen == [True, True, False]
    assert crewmate_client.get(url("rolls", campaign), {"seen": before}).status_code == 204


@pytest.mark.parametrize(
    ("values", "cause"),
    [({"dice": "99d6"}, "up to 50 dice"), ({"dice": "2d10+3", "typed": "21"}, "with no bonus: 2 to 20")],
)
def test_a_bad_roll_says_why(ann_client, campaign, values, cause):
    reply = post(ann_client, url("roll-dice", campaign), **values)
    assert (reply.status_code, cause in reply.text, RolledCheck.objects.count()) == (409, True, 0)


def test_a_typed_check_counts_once_and_is_marked_where_it_earns(
    ann_client, gm_client, campaign, approved_lisa
):
    address = url("characters:play", approved_lisa)
    values = {"form": "roll", "check": "security", "target": "60"}
    assert "0 to 99" in words(post(ann_client, address, **values, typed="100"))
    assert "typed" not in post(ann_client, f"{address}?typed=99", **values, typed="99").url
    assert list(approved_lisa.checks.values_list("total", "is_typed")) == [(158, True)]
    assert "Security Table dice" in read(gm_client, "wrap-up", campaign)


def test_without_table_dice_only_a_gm_types(ann_client, gm_client, campaign, seated_lisa):
    campaign.table_dice = False
    campaign.save()
    play = url("characters:play", seated_lisa)
    assert "Table dice" not in words(ann_client.get(play, {"check": "security", "search": "d6"}))
    for address, form in ((play, "roll"), (play, "dice"), (url("roll-dice", campaign), "")):
        reply = post(ann_client, address, form=form, check="security", dice="d6", typed="5")
        assert "rolls all its dice in the app" in reply.text
    assert not RolledCheck.objects.exists()
    tap(gm_client, campaign, seated_lisa, roll="security", typed="00")
    post(gm_client, url("roll-dice", campaign), dice="d6", typed="5")
    assert set(RolledCheck.objects.values_list("total", "is_typed")) == {(59, True), (5, True)}
