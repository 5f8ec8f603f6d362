"""What a seat lets each member see and do."""

import pytest

from characters.models import RolledCheck
from characters.services import revisions
from tests.campaigns.acts import fresh, read, url
from tests.characters.play.acts import do
from tests.characters.printing.printouts import portrait


def test_the_crew_gets_only_the_present_portrait(ann, ann_client, crewmate_client, seated_lisa):
    addresses = []
    for picture in (b"an older picture", portrait()):
        with revisions.editing(seated_lisa, ann) as edit:
            edit.set_portrait(picture)
            edit.commit(event="Changed the portrait")
        addresses.append(seated_lisa.working.portrait_url)
    assert [ann_client.get(each).status_code for each in addresses] == [200, 200]
    assert [crewmate_client.get(each).status_code for each in addresses] == [404, 200]


def test_any_gm_shares_and_deletes_an_npc(crewmate, crewmate_client, campaign, hidden_npc):
    campaign.memberships.filter(user=crewmate).update(role="gm")
    crewmate_client.post(url("characters:share", hidden_npc))
    assert fresh(hidden_npc).share_token
    crewmate_client.post(url("characters:delete", hidden_npc))
    assert fresh(hidden_npc).deleted_at


def roll(client, character, **choices):
    do(client, character, "play", "roll", check="biology", **choices)
    return RolledCheck.objects.first()


@pytest.mark.parametrize(
    ("before", "after", "is_concealed"),
    [("hide", "hide", True), ("hide", "reveal", True), ("reveal", "hide", True), ("reveal", "reveal", False)],
)
def test_a_roll_against_one_that_the_crew_cannot_see_gives_nothing_away(
    ann_client, gm_client, campaign, approved_lisa, hidden_npc, before, after, is_concealed
):
    gm_client.post(url("set-hidden", hidden_npc), {before: ""})
    rival = roll(gm_client, hidden_npc)
    gm_client.post(url("set-hidden", hidden_npc), {after: ""})
    version = fresh(approved_lisa).seat.campaign.crew_version
    opposed = roll(gm_client, approved_lisa, against=f"roll.{rival.pk}")
    roll(gm_client, approved_lisa, against=f"roll.{opposed.pk}")

    assert opposed.target == rival.total
    assert (fresh(approved_lisa).seat.campaign.crew_version == version) == is_concealed
    assert ("Biology" not in read(ann_client, "rolls", campaign)) == is_concealed
    ann_client.post(url("take-out", approved_lisa))
    assert ("d% rolled" not in read(ann_client, "characters:play", approved_lisa)) == is_concealed
