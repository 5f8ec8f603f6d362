import pytest

from campaigns.models import Campaign
from campaigns.posts.holders import holders
from campaigns.posts.understanding import percent_understood, speakers
from campaigns.review import approval
from campaigns.roster import services as roster
from campaigns.setup import deletion
from campaigns.setup import services as setup
from characters.rules.installed import GAMES
from characters.rules.ledger import CounterChange, Retirement
from characters.services import ledger as ledger_service
from characters.services import revisions
from tests.campaigns.acts import fresh, in_play, read, url, words
from tests.campaigns.posts.crewing import appoint, press, recruit
from tests.campaigns.table.gm_acts import kill
from tests.conftest import add_lisa

pytestmark = pytest.mark.usefixtures("ship")


def names(campaign):
    return {key: view.draft.title for key, view in holders(campaign).items()}


def score(character, discipline):
    return in_play(character).sheet.groups[discipline].score.value


def test_a_player_takes_and_leaves_vacant_posts(campaign, ann_client, gm_client, approved_lisa):
    assert "Doctor Vacant Try Lisa Freeman" in read(ann_client, "ship", campaign)
    for post in ("doctor", "doctor", "captain"):
        assert (
            press(ann_client, "assign-post", campaign, post=post, character=approved_lisa.pk).status_code
            == 302
        )
    medicine = score(approved_lisa, "medicine")
    assert f"Doctor Lisa Freeman MED Medicine {medicine}" in read(ann_client, "ship", campaign)
    assert "Captain, Doctor · ISS Abylwyvern" in read(ann_client, "characters:play", approved_lisa)
    assert "Captain Doctor" in read(gm_client, "table", campaign)
    assert campaign.events.filter(text="made Lisa Freeman the Doctor").count() == 1
    for _tap in range(2):
        press(ann_client, "leave-post", campaign, post="doctor", character=approved_lisa.pk)
    assert names(campaign) == {"captain": "Lisa Freeman"}


def test_a_player_moves_nobody_else(campaign, gm, ann, ann_client, crewmate, approved_lisa):
    appoint(gm, other := add_lisa(campaign, crewmate, "Bo"), "doctor")
    draft = add_lisa(campaign, ann, "Unchecked")
    for route, post, character, reason in [
        ("assign-post", "doctor", approved_lisa.pk, "Bo is the Doctor already"),
        ("assign-post", "captain", other.pk, "only with your own PC"),
        ("assign-post", "captain", draft.pk, "Unchecked is not in play yet"),
        ("assign-post", "cook", approved_lisa.pk, "no such post"),
        ("assign-post", "captain", "", "Choose someone first"),
        ("leave-post", "doctor", other.pk, "Only a GM or their own player"),
    ]:
        reply = press(ann_client, route, campaign, post=post, character=character)
        assert reply.status_code == 409
        assert reason in words(reply)
    assert names(campaign) == {"doctor": "Bo"}


def test_one_press_fills_the_vacancies_evenly(campaign, gm, gm_client, approved_lisa):
    appoint(gm, approved_lisa, "captain")
    recruit(campaign, gm, "android")
    recruit(campaign, gm, "thrynn")
    press(gm_client, "fill-posts", campaign)
    held = list(names(campaign).values())
    assert held[0] == "Lisa Freeman"
    assert [held.count(name) for name in held] == [2] * 6
    assert "Fill as suggested" not in read(gm_client, "ship", campaign)


@pytest.mark.parametrize(
    "go",
    [
        kill,
        lambda pc: ledger_service.record(pc, pc.owner, "", lambda _view: Retirement(text="Retired")),
        lambda pc: revisions.set_deleted(pc, pc.owner, deleted=True),
        lambda pc: roster.take_out(pc, pc.owner),
    ],
    ids=["dead", "retired", "deleted", "left"],
)
def test_a_holder_who_is_gone_vacates_the_post(go, campaign, gm, gm_client, approved_lisa):
    appoint(gm, approved_lisa, "communications")
    assert percent_understood(campaign, "human")
    go(approved_lisa)
    assert (names(campaign), percent_understood(campaign, "human")) == ({}, 0)
    assert (
        press(gm_client, "assign-post", campaign, post="doctor", character=approved_lisa.pk).status_code
        == 409
    )
    appoint(gm, add_lisa(campaign, gm, "Next"), "communications")
    assert names(campaign) == {"communications": "Next"}


def test_undoing_a_deletion_gives_the_post_back_and_rejoining_does_not(campaign, gm, ann, approved_lisa):
    appoint(gm, approved_lisa, "doctor")
    deletion.delete(campaign, gm)
    deletion.undelete(campaign, gm)
    assert names(campaign) == {"doctor": "Lisa Freeman"}
    roster.take_out(fresh(approved_lisa), ann)
    roster.bring_in(campaign.memberships.get(user=ann), fresh(approved_lisa))
    assert names(campaign) == {}


def test_a_hidden_npc_holds_nothing_and_a_hidden_sheet_stays_hidden(
    campaign, gm, gm_client, ann_client, hidden_npc
):
    name = str(hidden_npc)
    assert (
        press(gm_client, "assign-post", campaign, post="doctor", character=hidden_npc.pk).status_code == 409
    )
    roster.set_hidden(hidden_npc, gm, hidden=True, introduced=True)
    appoint(gm, hidden_npc, "doctor")
    figure = f"Medicine {score(hidden_npc, 'medicine')}"
    assert figure in read(gm_client, "ship", campaign)
    assert f"Doctor {name} Needs" in read(ann_client, "ship", campaign)
    assert f"Doctor {name} MED Treat · Examine" in read(gm_client, "ship-printable", campaign, "a4")
    roster.set_hidden(hidden_npc, gm, hidden=True)
    for address in (url("ship", campaign), url("ship-printable", campaign, "a4"), url("activity", campaign)):
        assert name not in ann_client.get(address).text


def test_players_polls_move_when_a_name_only_holder_dies_and_not_before(campaign, gm, hidden_npc):
    roster.set_hidden(hidden_npc, gm, hidden=True, introduced=True)
    appoint(gm, hidden_npc, "doctor")
    versions = [Campaign.objects.get().crew_version]
    for loss in (1, 59):
        ledger_service.record(hidden_npc, gm, "", lambda _view, loss=loss: CounterChange(losses={"hp": loss}))
        versions.append(Campaign.objects.get().crew_version)
    assert versions[0] == versions[1] != versions[2]


def test_only_accepted_pcs_and_npcs_at_a_post_help_to_understand(campaign, gm, ann, approved_lisa):
    appoint(gm, approved_lisa, "communications")
    own = score(approved_lisa, "communications")
    npc, pc = recruit(campaign, gm, "thrynn", is_npc=True), recruit(campaign, ann, "elowan")

    def understood():
        return [percent_understood(campaign, key) for key in ("human", "thrynn", "elowan")]

    assert understood() == [(own + 50) // 2, own // 2, own // 2]
    roster.set_hidden(npc, gm, hidden=False)
    appoint(gm, npc, "captain")
    approval.submit(pc, ann)
    approval.approve(pc, gm, approval.version_of(pc.seat), {})
    assert understood()[1:] == [(own + 25) // 2] * 2
    roster.set_hidden(npc, gm, hidden=True)
    assert understood()[1] == own // 2
    assert {"thrynn", "spemin"} <= speakers(campaign).keys()


def test_a_game_without_posts_understands_nothing(gm, gm_client):
    other = setup.create(gm, GAMES["hero"], "Capes")
    assert (percent_understood(other, "human"), speakers(other)) == (0, {})
    assert "has no posts" in words(press(gm_client, "fill-posts", other))


def test_an_archived_campaign_shows_its_posts_and_offers_no_change(campaign, gm, gm_client, approved_lisa):
    appoint(gm, approved_lisa, "doctor")
    setup.set_archived(campaign, gm, archived=True)
    page = gm_client.get(url("ship", campaign))
    assert "Doctor Lisa Freeman" in words(page)
    assert 'name="character"' not in page.text
    assert "Fill as suggested" not in page.text
